#pragma once

#include <cmath>
#include <initializer_list>
#include <string>
#include <string_view>

#include <hopstone/board/topology.hpp>
#include <hopstone/text/printable.hpp>

namespace hopstone::detail {

/// Writes SVG elements. Lengths go in as board units and come out as whole numbers, which no locale can spoil.
class svg_canvas {
public:
    struct attribute {
        attribute(std::string_view key, std::string_view text) : name(key), value(escaped(text)) {}
        attribute(std::string_view key, double length) : name(key), value(scaled(length)) {}

        std::string_view name;
        std::string value;
    };
    using attributes = std::initializer_list<attribute>;

    static std::string scaled(double length) { return std::to_string(std::lround(200 * length)); }

    /// One command of a path, such as "M100 300".
    static std::string command(char letter, drawing_point at) { return letter + scaled(at.x) + ' ' + scaled(at.y); }

    void open(std::string_view tag, attributes all) {
        begin(tag, all);
        text_ += ">\n";
    }

    void close(std::string_view tag) { text_.append("</").append(tag).append(">\n"); }

    void element(std::string_view tag, attributes all, std::string_view content = {}, attributes style = {}) {
        begin(tag, all);
        add(style);
        text_ += content.empty() ? "/>\n" : '>' + escaped(content);
        if (!content.empty()) close(tag);
    }

    void circle(drawing_point at, double radius, attributes style) {
        element("circle", {{"cx", at.x}, {"cy", at.y}, {"r", radius}}, {}, style);
    }

    void box(drawing_point corner, drawing_point size, attributes style) {
        element("rect", {{"x", corner.x}, {"y", corner.y}, {"width", size.x}, {"height", size.y}}, {}, style);
    }

    void path(std::string_view commands, attributes style) {
        if (!commands.empty()) element("path", {{"d", commands}}, {}, style);
    }

    /// Text around a point. The baseline is placed by hand, since viewers disagree about `dominant-baseline`.
    void label(drawing_point at, double size, std::string_view content, attributes style) {
        element("text", {{"x", at.x}, {"y", at.y + 0.36 * size}, {"font-size", size}}, content, style);
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    static std::string escaped(std::string_view text) {
        std::string safe;
        for (const char letter : printable(text)) {
            switch (letter) {
                case '&': safe += "&amp;"; break;
                case '<': safe += "&lt;"; break;
                case '>': safe += "&gt;"; break;
                case '"': safe += "&quot;"; break;
                default: safe += letter;
            }
        }
        return safe;
    }

    void begin(std::string_view tag, attributes all) {
        text_.append("<").append(tag);
        add(all);
    }

    void add(attributes all) {
        for (const attribute& one : all) text_.append(" ").append(one.name).append("=\"").append(one.value) += '"';
    }

    std::string text_;
};

}  // namespace hopstone::detail
