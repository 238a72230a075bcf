package lsp

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"go.lsp.dev/protocol"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// headerLines describes the lines of a block that are no node.
var headerLines = map[string]string{
	"CARD":        "Starts a block. A name may be defined once in the whole pool.",
	"END":         "Ends the block.",
	"COST":        "The mana cost, with or without braces: `2RR`, `X{U/R}`, `0`.",
	"TYPE":        "Supertypes and card types.",
	"SUPER":       "Supertypes, if the `TYPE` line leaves them out.",
	"SUB":         "Subtypes. A basic land type brings its mana ability.",
	"PT":          "Power and toughness. A `*` is filled in by a `DEFINES` ability.",
	"LOYALTY":     "Printed loyalty.",
	"COLOR":       "A color indicator.",
	"ORACLE-HASH": "The hash of the printed text that the block was written against.",
	"ORACLE":      "For a card of your own, its text: one line for each paragraph.",
	"LAYOUT":      "`split` or `modal-double-faced`, for a card with two faces.",
	"FACE":        "Starts one face, with its own header and abilities.",
	"KEYWORD":     "Lists keyword abilities.",
}

// meanings holds the nodes that each word of the card language can stand for.
var meanings = sync.OnceValue(func() map[string][]def.Op {
	words := map[string][]def.Op{}
	for op := range def.Op(len(def.Specs)) {
		if spec := &def.Specs[op]; spec.Name != "" {
			words[spec.Name] = append(words[spec.Name], op)
		} else if spec.Leaf {
			for _, leaf := range syntax.Leaves(op) {
				word := syntax.Inline(leaf)
				words[word] = append(words[word], op)
			}
		}
	}
	return words
})

func inCardWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-_$@", r)
}

// nodeDoc explains each meaning of a word that is of a wanted kind or, if none is, all of them.
func nodeDoc(word string, wanted def.Kind) string {
	ops := meanings()[word]
	if fitting := slices.DeleteFunc(slices.Clone(ops), func(op def.Op) bool { return def.Specs[op].Kind&wanted == 0 }); len(fitting) > 0 {
		ops = fitting
	}
	var parts []string
	for _, op := range ops {
		spec, usage := &def.Specs[op], word
		if !spec.Leaf {
			usage = syntax.Usage(op)
		}
		parts = append(parts, fenced(usage)+"\n*"+syntax.KindName(spec.Kind)+"*. "+spec.Doc)
	}
	return strings.Join(parts, "\n\n")
}

// A slotInCall is the argument that a line has reached, within the brackets of one node or without any.
type slotInCall struct {
	node     string
	position int
	label    string
	bare     bool // these brackets only group, or hold a list
}

// place returns the nodes that may own the word starting at this byte of the cursor's line, and the kinds that fit there.
func (c cursor) place(start int) (owners []def.Op, wanted def.Kind) {
	head := strings.TrimSpace(c.line[:start])
	if head == "" {
		return c.blockPlace(start)
	}
	first := head[:len(head)-len(strings.TrimLeftFunc(head, inCardWord))]
	open := []slotInCall{{node: strings.ToLower(first)}}
	if strings.HasPrefix(head[len(first):], ":") {
		open[0].node = c.parentWord(indentation(c.line))
	}
	for i, r := range head {
		top := &open[len(open)-1]
		word := strings.ToLower(head[len(strings.TrimRightFunc(head[:i], inCardWord)):i])
		switch {
		case r == '(' || r == '[':
			open = append(open, slotInCall{node: word, bare: word == ""})
		case (r == ')' || r == ']') && len(open) > 1:
			open = open[:len(open)-1]
		case r == ',':
			top.position, top.label = top.position+1, ""
		case r == ':':
			top.label = word
		}
	}
	for len(open) > 1 && open[len(open)-1].bare {
		open = open[:len(open)-1]
	}
	slot := open[len(open)-1]
	if slot.node == "keyword" {
		return nil, def.KindAbility
	}
	for _, op := range meanings()[slot.node] {
		required := 0
		for _, p := range def.Specs[op].Params {
			if p.Name == slot.label || slot.label == "" && !p.Optional && required == slot.position {
				wanted |= p.Kind
			}
			if !p.Optional {
				required++
			}
		}
	}
	return meanings()[slot.node], wanted
}

// blockPlace is place for the first word of a line with this indentation.
func (c cursor) blockPlace(indent int) (owners []def.Op, wanted def.Kind) {
	parent := c.parentWord(indent)
	if parent == "else" {
		return nil, def.KindEffect
	}
	for _, op := range meanings()[parent] {
		for _, p := range def.Specs[op].Params {
			if p.List && (p.Role == def.RoleBody || p.Name == "do") {
				wanted |= p.Kind
			}
		}
	}
	return meanings()[parent], wanted
}

// parentWord is the first word of the nearest line above the cursor that is indented less.
func (c cursor) parentWord(indent int) string {
	for _, line := range slices.Backward(c.lines[:c.row]) {
		if words := strings.FieldsFunc(uncommented(line), func(r rune) bool { return !inCardWord(r) }); len(words) > 0 && indentation(line) < indent {
			return strings.ToLower(words[0])
		}
	}
	return ""
}

// cardsMenu completes a word of a block whose header lines have this margin.
func cardsMenu(c cursor, margin int) menu {
	start, _ := c.word(inCardWord)
	m := menu{start: start, end: c.at}
	values := func(words ...string) {
		for _, word := range words {
			m.offers = append(m.offers, offer{label: strings.ToUpper(word[:1]) + word[1:], kind: valueOfferKind})
		}
	}
	header, _, _ := strings.Cut(strings.TrimSpace(c.line[:start]), " ")
	if indentation(c.line) > margin {
		header = ""
	}
	switch header = strings.ToUpper(header); {
	case strings.Contains(c.before(), "#"):
	case start <= margin && strings.TrimSpace(c.line[:start]) == "":
		m.offers = lineOffers()
	case header == "TYPE" || header == "SUPER":
		values(slices.Concat(def.TypesNames[:], def.SupertypesNames[:])...)
	case header == "SUB":
		values(syntax.RealSubtypes()...)
	case headerLines[header] != "" && header != "KEYWORD":
	case strings.ContainsAny(c.line[start:c.at], "$@"):
		m.offers = c.variableOffers()
	default:
		m.offers = nodeOffers(c.place(start))
	}
	return m
}

var lineOffers = sync.OnceValue(func() (offers []offer) {
	for _, word := range slices.Sorted(maps.Keys(headerLines)) {
		offers = append(offers, offer{label: word, doc: headerLines[word], kind: keywordOfferKind})
	}
	for _, word := range syntax.AbilityLines() {
		if headerLines[word] == "" {
			offers = append(offers, offer{label: word, doc: nodeDoc(strings.ToLower(word), def.KindAbility), kind: keywordOfferKind})
		}
	}
	return offers
})

// wordOffersByKind holds what wordOffers has made, since writing every node's documentation is most of a menu's cost.
var wordOffersByKind sync.Map

// wordOffers lists every word, with those that fit first: an operator can make room for a word of almost any kind.
func wordOffers(wanted def.Kind) (offers []offer) {
	if made, ok := wordOffersByKind.Load(wanted); ok {
		return made.([]offer)
	}
	for _, word := range slices.Sorted(maps.Keys(meanings())) {
		var kinds def.Kind
		for _, op := range meanings()[word] {
			kinds |= def.Specs[op].Kind
		}
		o := offer{label: word, detail: syntax.KindName(kinds), doc: nodeDoc(word, wanted), kind: nodeOfferKind, rank: 2}
		if kinds&wanted != 0 {
			o.rank = 0
		}
		offers = append(offers, o)
	}
	wordOffersByKind.Store(wanted, offers)
	return offers
}

// nodeOffers lists every word, and the labels and flags of the nodes that own the place.
func nodeOffers(owners []def.Op, wanted def.Kind) []offer {
	offers := slices.Clone(wordOffers(wanted))
	add := func(label, detail string) {
		if !slices.ContainsFunc(offers, func(o offer) bool { return o.label == label }) {
			offers = append(offers, offer{label: label, detail: detail, kind: protocol.CompletionItemKindProperty, rank: 1})
		}
	}
	for _, op := range owners {
		for _, p := range def.Specs[op].Params {
			if p.Optional {
				add(p.Name+":", syntax.KindName(p.Kind))
			}
		}
		for _, flag := range def.Specs[op].Flags.Words() {
			add(flag, "flag")
		}
	}
	return offers
}

var variable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[$@][\w-]+`) })

// variableOffers lists the variables in the block's lines above the cursor.
func (c cursor) variableOffers() (offers []offer) {
	names := map[string]bool{}
	for _, line := range slices.Backward(c.lines[:c.row]) {
		if strings.HasPrefix(strings.ToUpper(strings.TrimSpace(line)), "CARD ") {
			break
		}
		for _, name := range variable().FindAllString(line, -1) {
			names[name] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		offers = append(offers, offer{label: name, kind: nameOfferKind})
	}
	return offers
}
