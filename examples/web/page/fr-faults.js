// The details of faults in French, as a language model wrote them. For these the library has only a code and a line of
// English, so each line is recognised by its form. A "#" stands for any text, which is $1, $2 and so on in the French.

/** @type {Record<string, string>} */
export const codes = {
  syntax: "texte illisible",
  no_such_cell: "cette case n’existe pas",
  bad_position: "position impossible",
  bad_options: "ces options sont impossibles dans ce jeu",
  unknown_game: "jeu inconnu ou incertain",
  game_over: "la partie est terminée",
  not_your_piece: "aucune pièce du joueur sur la case de départ",
  occupied: "la case d’arrivée est occupée",
  must_capture: "la prise est obligatoire",
  longer_capture: "une autre prise est obligatoire",
  mixed_step_and_jump: "un pas et un saut ne se combinent pas",
  forbidden: "une règle interdit ce coup",
  illegal_move: "coup illégal",
  ambiguous_move: "plusieurs coups correspondent",
  too_large: "une limite est dépassée",
  not_available: "ce n’est pas possible ici",
};

/** Where a fault is. The rest of the line is a fault of its own. @type {[RegExp, string][]} */
const places = [
  [/^game \d+, line (\d+): /, "ligne $1 : "],
  [/^in a variation, /, "dans une variante, "],
  [/^move (\d+),? (?!follows)/, "coup $1, "],
  [/^("[^"]*"|ClockState): /, "$1 : "],
];

const faults = {
  // Rules that contradict each other
  "king-may-reverse=yes needs #": "une dame ne peut faire demi-tour que si les pièces prises sont retirées aussitôt",
  "king-capture=one-step needs #": "une dame qui ne prend pas à distance doit pouvoir se poser n’importe où",
  "priority can have #": "il faut choisir entre la plus forte valeur et le plus de pièces",
  "objective=first-to-crown #": "si le premier à damer gagne, un pion ne peut pas continuer sa rafle en dame",
  "capture-may-stop=yes needs #": "une rafle ne peut pas s’arrêter s’il faut prendre le plus de pièces ou de valeur",
  "rows and empty-back-rows #": "chaque camp doit avoir au moins une rangée de pions, dans sa moitié du plateau",
  "light-corner and numbered-backward #": "le coin clair et la numérotation inversée demandent des cases foncées",
  "so many pegs #": "le départ et l’arrivée se chevauchent : il faut moins de pions, ou un plus grand plateau",
  "board=# is out of range: a board has # to # cells": "le plateau $1 est impossible : il faut de $2 à $3 cases",
  "board=# is out of range: on this shape, board takes # to # a side": "le plateau $1 doit avoir de $2 à $3 par côté",
  "board=# needs shape=grid: #": "le plateau $1 demande une grille : une étoile ou un losange n’a qu’un nombre",
  "board=# has # squares, and a board has at most #": "le plateau $1 a $2 cases, et le maximum est de $3",

  // Games, options and seats
  'there is no game "#"; did you mean #? #': 'le jeu "$1" n’existe pas : vouliez-vous dire $2 ?',
  'there is no house rule "#"; choose from #': 'la règle "$1" n’existe pas : choisissez parmi $2',
  '# has no option "#"; choose from: #': '$1 n’a pas d’option "$2" : choisissez parmi $3',
  '# takes a whole number from # to #, not "#"': '$1 doit être un entier de $2 à $3, et non "$4"',
  '# takes a size such as 10x8, each side from # to #, not "#"': '$1 va de $2 à $3 par côté, et "$4" ne convient pas',
  '# takes #, not "#"': '$1 ne peut pas valoir "$3"',
  "# is set twice": "$1 est donné deux fois",
  "# cannot seat five players: #": "$1 ne se joue pas à cinq : choisissez 2, 3, 4 ou 6 joueurs",
  "# is for # players, not #": "$1 ne se joue pas à $3",
  "# has # colours, too few to give # to each of #": "$1 a $2 couleurs, trop peu pour en donner $3 à $4 joueurs",
  "the camps of # and # overlap": "les camps $1 et $2 se chevauchent",
  "teams need four or six players, #": "les équipes demandent quatre ou six joueurs, chacun face à son partenaire",
  "colour # is seated twice": "la couleur $1 est placée deux fois",
  '# has no colour "#"; it has #': '$1 n’a pas de couleur "$2", mais seulement $3',
  "# has no house rules to choose": "$1 n’a pas de règles maison",
  "expected a number of seconds#": "une cadence s’écrit comme 300, 300+2 ou 300d5",
  "expected a time control #": "une cadence s’écrit comme 300, 300+2 ou 300d5",

  // Positions
  '# has no # "#": they run from # to #': '$1 n’a pas de case "$3" : elles vont de $4 à $5',
  '# is not played on # "#"': '$1 ne se joue pas sur la case "$3"',
  'the range "#" runs backward': 'l’intervalle "$1" est à l’envers',
  "colour # is listed twice": "la couleur $1 figure deux fois",
  "# # is listed twice": "la case $2 figure deux fois",
  "# # holds #": "la case $2 porte deux pièces",
  "#'s man on # stands on its last row, #": "le pion en $2 est sur sa dernière rangée, et doit être une dame",
  "colour # has # peg#, and needs #": "la couleur $1 doit avoir $4 pions, et en a $2",
  "colour # is seated, but not listed": "les pions de la couleur $1 manquent",
  "expected W or B for the player to move, #": "une position commence par W ou B, comme W:W31-50:B1-20",
  "expected ':' and each colour's pegs, #": "une position donne les pions de chaque couleur, comme S:N1-10:S112-121",
  "expected #, but the text ends": "le texte s’arrête trop tôt",

  // Records
  '"#" is not a move#': '"$1" n’est pas un coup',
  '"#" is written as a capture, but takes nothing': '"$1" est noté comme une prise, mais ne prend rien',
  '"#" is a capture, but is not written as one': '"$1" est une prise, mais n’est pas noté comme telle',
  '"#" names the captured pieces, and is read as #': '"$1" nomme les pièces prises, et se lit $2',
  '"#" fits # moves: #, and # is taken': '"$1" correspond à $2 coups, et $4 est retenu',
  '"#" fits # moves: #': '"$1" correspond à $2 coups : donnez le trajet',
  "the capture # is written as several moves": "la rafle $1 est notée en plusieurs coups",
  "move # follows the end of the game": "le coup $1 vient après la fin de la partie",
  "move number # has no move": "le numéro $1 n’a pas de coup",
  "move number # is parted from its move": "le numéro $1 est séparé de son coup",
  'move number # is written as "#"': 'le numéro $1 est écrit "$2"',
  "a comment is never closed": "un commentaire n’est pas fermé",
  "a variation is never closed": "une variante n’est pas fermée",
  "a variation is empty": "une variante est vide",
  "a result stands inside a variation": "un résultat se trouve dans une variante",
  "a comment stands outside any game": "un commentaire se trouve hors de toute partie",
  "a comment stands among the tags": "un commentaire se trouve parmi les en-têtes",
  "a comment has at most # bytes": "un commentaire a au plus $1 octets",
  'text outside any game: "#"': 'le texte "$1" se trouve hors de toute partie',
  'stray text "#" is skipped': 'le texte isolé "$1" est ignoré',
  'stray text "#" is kept as a comment': 'le texte isolé "$1" est gardé en commentaire',
  "the game does not end with * or a result": "la partie ne finit ni par * ni par un résultat",
  "the game ends with a score that #": "la partie finit par un score hors norme",
  "a dash, cross, quote, #": "un tiret, une croix, un guillemet, une espace ou une lettre n’est pas en ASCII",
  "an ellipsis is not #": "des points de suspension ne sont pas écrits en trois points",
  "a draw is not written #": "une nulle n’est pas notée 1/2-1/2",
  "a move names only the file #": "un coup ne donne que sa colonne de départ",
  "a move is not written in #": "un coup n’est pas écrit en minuscules ASCII",
  "a tag is not written as #": "un en-tête n’a pas la forme habituelle, entre crochets et guillemets",
  "a tag's name begins #": "le nom d’un en-tête commence par une minuscule",
  "a command stands outside #": "une commande se trouve hors d’un commentaire",
  "a comment has braces #": "un commentaire contient des accolades",
  "a set-up is not written as #": "une position n’a pas la forme /FEN …/",
  "a remark is in parentheses, #": "une remarque est entre parenthèses, et non entre accolades",
  "* marks a forced move, #": "* marque un coup forcé, que la norme note $$7",
  'tag "#" comes twice, #': 'l’en-tête "$1" figure deux fois, et le premier compte',
  'the Result tag says "#" but the game ends with "#"#': 'l’en-tête Result dit "$1", mais la partie finit par "$2"',
  'the Result "#" is not how the game ends#': 'le résultat "$1" n’est pas celui de la partie',
  'the standard has no Result "#", #': 'le résultat "$1" est hors norme, et sera noté dans OriginalResult',
  'GameType gives the layout "#", and is read as #': 'GameType donne la disposition "$1", qui se lit $2',
  "GameType # is not a game #": "Hopstone ne connaît pas le GameType $1",
  "# begins, and not #": "c’est l’autre camp qui commence",
  "the man on # stands on its last row, #": "le pion en $1 est sur sa dernière rangée, et compte comme une dame",
  "the FEN does not say who is to move; #": "le FEN ne dit pas qui a le trait",
  "the record names no game, and is read as #, #": "le fichier ne nomme pas de jeu, et se lit comme $1",
  "the record's GameType seems wrong, and is read as #, #": "le GameType semble faux, et la partie se lit comme $1",
  "the record #, and fits several: #": "le fichier convient à plusieurs jeux : $2",
  'this is a Halma record of version "#", #': 'cette partie est au format "$1", trop récent pour cette page',
  "further warnings #": "les autres avertissements sont omis",
};

const patterns = Object.entries(faults).map(([form, french]) => ({
  pattern: new RegExp(`^${form.replace(/[.*+?()]/g, "\\$&").replaceAll("#", "(.*?)")}$`),
  french,
}));

/** @param {string} code @param {string} message @returns {string} */
function translated(code, message) {
  for (const [pattern, french] of places) {
    const [place] = message.match(pattern) ?? [];
    if (place) return place.replace(pattern, french) + translated(code, message.slice(place.length));
  }
  const known = patterns.find(({ pattern }) => pattern.test(message));
  if (known) return message.replace(known.pattern, known.french);
  // Of any other line, the code tells the kind of fault, and what it quotes or suggests needs no translating.
  const example = message.match(/for example (\S+)/)?.[1];
  const quoted = message.match(/"[^"]*"/)?.[0];
  return (codes[code] ?? "erreur") + (quoted ? ` près de ${quoted}` : "") + (example ? `, par exemple ${example}` : "");
}

/** @param {string} code @param {string} message */
export const fault = (code, message) =>
  translated(code, message)
    .replace(/"([^"]*)"/g, "«\u00a0$1\u00a0»")
    .replace(/ ([:?])/g, "\u00a0$1");
