package syntax

import (
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

var withoutBraces = strings.NewReplacer("{", "", "}", "")

// Print writes a card as a block that Parse reads back.
func Print(card *def.Card, printed Printed) string {
	var b strings.Builder
	header := func(word, value string) {
		if value != "" {
			b.WriteString(word + " " + value + "\n")
		}
	}
	header("CARD", card.Name())
	if card.Layout != def.Normal {
		header("LAYOUT", layoutWords[card.Layout])
		header("ORACLE-HASH", printed.Hash)
	}
	for i := range card.Faces {
		face := &card.Faces[i]
		if card.Layout != def.Normal {
			header("FACE", face.Name)
		}
		header("COST", costText(face.Cost))
		header("COLOR", colorsText(face.Indicator))
		header("TYPE", TypesText(face))
		header("SUB", strings.Join(face.Subtypes, " "))
		if face.Power.Printed {
			header("PT", StatText(face.Power)+"/"+StatText(face.Toughness))
		}
		header("LOYALTY", StatText(face.Loyalty))
		header("DEFENSE", StatText(face.Defense))
		if card.Layout == def.Normal {
			header("ORACLE-HASH", printed.Hash)
		}
		if i < len(printed.Oracle) {
			for l := range strings.SplitSeq(printed.Oracle[i], "\n") {
				header("ORACLE", l)
			}
		}
		for _, ability := range face.Abilities {
			if hasOwnLine(ability.Op) {
				writeStatement(&b, ability, "")
			} else {
				header(keywordLine, Inline(ability))
			}
		}
	}
	return b.String() + "END\n"
}

func costText(cost def.ManaCost) string {
	s := cost.String()
	if strings.Contains(s, "/") {
		return s
	}
	return withoutBraces.Replace(s)
}

func colorsText(colors def.Colors) string {
	var words []string
	for t := range def.Colorless {
		if colors.Has(t) {
			words = append(words, t.String())
		}
	}
	return strings.Join(words, " ")
}

// TypesText writes a face's supertypes and card types, as on its TYPE line.
func TypesText(face *def.Face) string {
	return titled(append(face.Supertypes.Words(), face.Types.Words()...))
}

func titled(words []string) string {
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}

// StatText writes a power, toughness or loyalty; it is empty if none is printed.
func StatText(s def.Stat) string {
	switch {
	case !s.Printed:
		return ""
	case !s.Star:
		return strconv.Itoa(int(s.Value))
	case s.Value == 0:
		return "*"
	}
	return strconv.Itoa(int(s.Value)) + "+*"
}

// Headline writes a node as it starts a line, without the blocks that would be indented below it.
func Headline(n *def.Node) string {
	spec := &def.Specs[n.Op]
	if spec.Leaf || spec.Variadic || !isLetter(spec.Name[0]) {
		return Inline(n)
	}
	body, otherwise := blocksOf(n)
	return strings.TrimSpace(spec.Name + " " + argumentsText(n, body, otherwise))
}

// blocksOf gives the indexes of the arguments that are written as indented lines, or -1.
func blocksOf(n *def.Node) (body, otherwise int) {
	spec := &def.Specs[n.Op]
	filled := func(i int) int {
		if i < 0 || n.Args[i] == nil || len(n.Args[i].Args) == 0 {
			return -1
		}
		return i
	}
	return filled(blockParam(spec)), filled(slices.IndexFunc(spec.Params, func(p def.Param) bool { return p.List && p.Name == "else" }))
}

func writeStatement(b *strings.Builder, n *def.Node, indent string) {
	head := Headline(n)
	if name := def.Specs[n.Op].Name; indent == "" {
		head = strings.ToUpper(name) + head[len(name):]
	}
	b.WriteString(indent + head + "\n")
	body, otherwise := blocksOf(n)
	for _, i := range [...]int{body, otherwise} {
		if i < 0 {
			continue
		}
		if i == otherwise {
			b.WriteString(indent + "else\n")
		}
		for _, item := range n.Args[i].Args {
			writeStatement(b, item, indent+"  ")
		}
	}
}

// Inline writes a node on one line, as it would stand inside another.
func Inline(n *def.Node) string { return inline(n, levelOr) }

func inline(n *def.Node, outer int) string {
	spec := &def.Specs[n.Op]
	level := infixLevel(spec.Name)
	var s string
	switch {
	case spec.Leaf:
		return leafText(n)
	case n.Op == def.OpList && len(n.Args) == 1:
		return Inline(n.Args[0])
	case n.Op == def.OpList:
		return "[" + joined(n.Args, ", ", levelOr) + "]"
	case n.Op == def.OpNot:
		return "!" + joined(n.Args, "", levelAtom)
	case spec.Variadic:
		s = joined(n.Args, " "+spec.Name+" ", level+1)
	case n.Op == def.OpMinus && n.Args[0].Op == def.OpNumber && n.Args[0].N == 0 && n.Args[1].Op != def.OpNumber:
		return "-" + inline(n.Args[1], levelAtom)
	case level > 0:
		s = inline(n.Args[0], level) + " " + spec.Name + " " + inline(n.Args[1], level+1)
	default:
		if args := argumentsText(n, -1, -1); args != "" {
			return spec.Name + "(" + args + ")"
		}
		return spec.Name
	}
	if level < outer {
		return "(" + s + ")"
	}
	return s
}

func joined(nodes []*def.Node, separator string, level int) string {
	parts := make([]string, len(nodes))
	for i, n := range nodes {
		parts[i] = inline(n, level)
	}
	return strings.Join(parts, separator)
}

// argumentsText writes the required arguments by position, the optional ones by name, then the flags.
func argumentsText(n *def.Node, body, otherwise int) string {
	var required, optional []string
	for i, param := range def.Specs[n.Op].Params {
		switch {
		case n.Args[i] == nil || i == body || i == otherwise:
		case param.Optional || body >= 0 && i > body:
			optional = append(optional, param.Name+": "+Inline(n.Args[i]))
		default:
			required = append(required, Inline(n.Args[i]))
		}
	}
	return strings.Join(slices.Concat(required, optional, (n.Flags&^def.FlagMuted).Words()), ", ")
}

func leafText(n *def.Node) string {
	switch n.Op {
	case def.OpNumber:
		return strconv.Itoa(int(n.N))
	case def.OpMana:
		return n.Mana.String()
	case def.OpColor:
		return def.ManaType(n.N).String()
	case def.OpType:
		return strings.Join(def.Types(n.N).Words(), " | ")
	case def.OpSupertype:
		return strings.Join(def.Supertypes(n.N).Words(), " | ")
	case def.OpKeyword:
		return hyphenated(def.KeywordOf(n).String())
	case def.OpDesignation:
		return def.Designation(n.N).String()
	case def.OpDeed:
		return def.Deed(n.N).String()
	case def.OpZone:
		return def.Zone(n.N).String()
	case def.OpSteps:
		return stepsText(def.Steps(n.N))
	case def.OpVar:
		return n.Text
	}
	if n.Op != def.OpName && isBare(n) {
		return n.Text
	}
	return `"` + n.Text + `"`
}

// isBare reports whether a subtype or counter reads back as itself without quotes.
func isBare(n *def.Node) bool {
	if n.Text == "" {
		return false
	}
	kind, size := scan(n.Text)
	if n.Op == def.OpCounter {
		return size == len(n.Text) && (kind == tokenWord || kind == tokenBoost) && n.Text == strings.ToLower(n.Text)
	}
	if size < len(n.Text) || kind != tokenWord || reserved(n.Text) {
		return false
	}
	if printed, ok := RealSubtype(n.Text); ok {
		return printed == n.Text
	}
	return n.Text[0] < 'a' || n.Text[0] > 'z'
}

func stepsText(steps def.Steps) string {
	for word, named := range stepWords() {
		if named == steps {
			return word
		}
	}
	var words []string
	for step, name := range def.StepNames {
		if steps.Has(def.Step(step)) {
			words = append(words, hyphenated(name))
		}
	}
	return strings.Join(words, " | ")
}
