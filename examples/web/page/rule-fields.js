// A field for each of a game's rule options, made from the library's list.

/** @import { GameInfo, RuleOption } from "../module/hopstone.js" */

import { ruleOptions } from "../module/index.js";
import { html, select } from "./dom.js";
import { words } from "./language.js";
import { optionLabel, valueLabel } from "./words.js";

/** @param {RuleOption} option @param {string} label @param {string} value @returns {{element: HTMLElement, read: () => string}} */
function fieldFor({ name, kind, values, least, most }, label, value) {
  if (kind === "flag") {
    const box = html("input", { type: "checkbox", name });
    box.checked = value === "yes";
    return { element: html("label", { class: "tick" }, [box, label]), read: () => (box.checked ? "yes" : "no") };
  }
  if (kind === "criteria") {
    const [none, ...criteria] = values;
    const boxes = criteria.map((each) => html("input", { type: "checkbox", name, value: each }));
    for (const box of boxes) box.checked = value.split("+").includes(box.value);
    const ticks = boxes.map((box) => html("label", { class: "tick" }, [box, valueLabel(box.value)]));
    const read = () => criteria.filter((_, i) => boxes[i].checked).join("+") || none;
    return { element: html("fieldset", { class: "criteria" }, [html("legend", {}, [label]), ...ticks]), read };
  }
  const choices = values.map((each) => html("option", { value: each }, [valueLabel(each)]));
  /** @type {Record<string, string | number>} */
  const range = kind === "number" ? { type: "number", min: least ?? 0, max: most ?? 0 } : {};
  const input = kind === "choice" ? select({ name }, choices, value) : html("input", { name, value, ...range });
  const zero =
    kind === "number" && least === 0 ? ` (${words.labelled("0", words.zero[name] ?? words.zero.other)})` : "";
  return {
    element: html("label", { class: "pair" }, [html("span", {}, [label, html("small", {}, [zero])]), input]),
    read: () => input.value.trim(),
  };
}

/**
 * Fills the container, and returns a function that gives the options that differ from the game's own.
 * @param {HTMLElement} container @param {GameInfo} game @param {Record<string, string>} changes
 */
export function offerRules(container, { name, family }, changes) {
  const fields = ruleOptions(name).map((option) => ({
    option,
    ...fieldFor(option, optionLabel(option, family), String(changes[option.name] ?? option.value)),
  }));
  const groups = [...new Set(["play", ...fields.map(({ option }) => option.group)])].map((group) => {
    const members = fields.filter(({ option }) => option.group === group).map(({ element }) => element);
    return html("details", { "data-group": group }, [
      html("summary", {}, [words.groups[group] ?? group]),
      html("div", { class: "fields" }, members),
    ]);
  });
  container.replaceChildren(...groups);
  return () => {
    const changed = fields.filter(({ option, read }) => read() !== option.value);
    for (const group of groups)
      group.classList.toggle(
        "changed",
        changed.some(({ element }) => group.contains(element)),
      );
    return Object.fromEntries(changed.map(({ option, read }) => [option.name, read()]));
  };
}
