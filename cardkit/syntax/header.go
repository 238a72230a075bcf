package syntax

import (
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// A parser reads one block at a time, and keeps its memory for the next.
type parser struct {
	block *Block
	lines []line
	next  int // the first line not yet read

	params    []def.Param // of the macro that is being read
	card      *def.Card
	seen      []string // the header words of this face
	faceLines []int    // the numbers of the FACE lines

	tokens []token
	at     int
	depth  int
	broken bool // the statement has a syntax error, and more would only follow from it
	exprs  []expr
	nodes  []def.Node
	args   []*def.Node
}

var headerWords = []string{"COST", "SUPER", "TYPE", "SUB", "PT", "LOYALTY", "DEFENSE", "COLOR", "ORACLE-HASH", "ORACLE", "LAYOUT", "FACE"}

var layoutWords = func() (words []string) {
	for _, layout := range def.Layouts {
		words = append(words, layout.Name)
	}
	return words
}()

// Layouts lists the layouts that a block can have, Normal first.
func Layouts() (all []def.Layout) {
	for layout := range layoutWords {
		all = append(all, def.Layout(layout))
	}
	return all
}

// HasInsetFace reports, without parsing a block, whether the last face of its layout is only ever a spell.
func (b *Block) HasInsetFace() bool {
	for line := range strings.Lines(b.Source) {
		if words := strings.Fields(line); len(words) > 1 && strings.EqualFold(words[0], "LAYOUT") {
			roles := def.Layouts[max(0, slices.Index(layoutWords, text.Slug(words[1])))].Roles
			return roles[len(roles)-1].Spec().Inset
		}
	}
	return false
}

// maxErrors bounds the report on one block.
const maxErrors = 25

func (p *parser) fail(number, column int, format string, args ...any) *diag.Diagnostic {
	if len(p.block.Errors) >= maxErrors {
		return &diag.Diagnostic{}
	}
	d := p.block.At(number, column, format, args...)
	p.block.Reject(d)
	return d
}

// failValue reports a fault in a part of a header line's value.
func (p *parser) failValue(l *line, part, format string, args ...any) *diag.Diagnostic {
	word, _ := l.head()
	return p.fail(l.number, l.column(len(word)+max(strings.Index(l.text[len(word):], part), 0)), format, args...)
}

func suggest(d *diag.Diagnostic, word string, candidates []string, otherwise string) {
	if hint := text.DidYouMean(word, candidates); hint != "" {
		otherwise = hint
	}
	d.Note("%s", otherwise)
}

func (p *parser) face() *def.Face { return &p.card.Faces[len(p.card.Faces)-1] }

func (p *parser) parseBlock(b *Block, lines []line) {
	p.block, p.lines, p.next = b, lines, 1
	p.card, p.seen, p.faceLines = &def.Card{Faces: []def.Face{{Name: b.Name}}}, p.seen[:0], nil
	if b.Name == "" {
		p.fail(b.Line, 0, "CARD needs a name").Note("Write `CARD Grizzly Bears`.")
	}
	for p.next < len(lines) && len(b.Errors) < maxErrors {
		l := &lines[p.next]
		word, value := l.head()
		word = strings.ToUpper(word)
		if slices.Contains(headerWords, word) {
			p.next++
			p.header(l, word, value)
		} else {
			p.abilityLine(l)
		}
	}
	if len(b.Errors) == 0 {
		p.checkFaces()
	}
	if len(b.Errors) > 0 {
		return
	}
	if b.Oracle != nil {
		p.padOracle()
	}
	b.Card = p.card
	for _, fault := range Validate(p.card) {
		p.fail(max(int(fault.Node.Line), b.Line), int(fault.Node.Column), "%s", fault.Message).Note("%s", fault.Hint)
	}
}

func (p *parser) header(l *line, word, value string) {
	face, printed := p.face(), &p.block.Printed
	if word == "ORACLE" {
		p.padOracle()
		last := &printed.Oracle[len(printed.Oracle)-1]
		*last = strings.TrimPrefix(*last+"\n"+p.rawValue(l), "\n")
		return
	}
	if value = uncommented(value); value == "" {
		if word != "COST" && word != "SUB" {
			p.fail(l.number, 0, "%s needs a value", word).Note("Give it one, or remove the line.")
		}
		return
	}
	if word != "FACE" && word != "LAYOUT" && word != "ORACLE-HASH" {
		if slices.Contains(p.seen, word) {
			p.fail(l.number, 0, "a second %s line", word).Note("Keep one of them.")
		}
		p.seen = append(p.seen, word)
	}
	switch word {
	case "COST":
		var err error
		if face.Cost, err = def.ParseManaCost(value); err != nil {
			p.failValue(l, value, "%v", err).Note("Write the cost as in `COST 2RR`; a card without one has no COST line.")
		}
	case "SUPER", "TYPE":
		p.typeLine(l, value)
	case "SUB":
		face.Subtypes = append(face.Subtypes, subtypesOf(value)...)
	case "PT":
		power, toughness, _ := strings.Cut(value, "/")
		face.Power, face.Toughness = parseStat(power), parseStat(toughness)
		if !face.Power.Printed || !face.Toughness.Printed {
			p.failValue(l, value, "%q is not a power and toughness", value).Note("Write `PT 2/2`, or `PT */1+*`.")
		}
	case "LOYALTY":
		if face.Loyalty = parseStat(value); !face.Loyalty.Printed {
			p.failValue(l, value, "%q is not a loyalty", value).Note("Write `LOYALTY 4`.")
		}
	case "DEFENSE":
		if face.Defense = parseStat(value); !face.Defense.Printed {
			p.failValue(l, value, "%q is not a defense", value).Note("Write `DEFENSE 4`.")
		}
	case "COLOR":
		p.indicator(l, value)
	case "ORACLE-HASH":
		if printed.Hash != "" {
			p.fail(l.number, 0, "a second ORACLE-HASH line").Note("One hash covers all of a card's faces.")
		}
		printed.Hash = strings.ToLower(value)
		if strings.Trim(printed.Hash, "0123456789abcdef") != "" {
			p.failValue(l, value, "%q is not a hash", value).Note("`manaproof cards new --print %q` prints the right line.", p.block.Name)
		}
	case "LAYOUT":
		layout := slices.Index(layoutWords, text.Slug(value))
		if layout < 0 {
			p.failValue(l, value, "unknown layout %q", value).Note("The layouts are %s.", strings.Join(layoutWords, ", "))
		}
		p.card.Layout = def.Layout(max(layout, 0))
	case "FACE":
		p.startFace(l, text.Plain(value))
	}
}

// padOracle gives each face read so far its entry in the block's text.
func (p *parser) padOracle() {
	for len(p.block.Oracle) < len(p.card.Faces) {
		p.block.Oracle = append(p.block.Oracle, "")
	}
}

// rawValue is the line's value as typed, since printed text keeps its dashes and quotes.
func (p *parser) rawValue(l *line) string {
	if l.ascii {
		_, value := l.head()
		return value
	}
	return strings.Join(strings.Fields(p.block.SourceLine(l.number))[1:], " ")
}

func (p *parser) typeLine(l *line, value string) {
	face := p.face()
	value, subtypes, _ := strings.Cut(value, " - ")
	face.Subtypes = append(face.Subtypes, subtypesOf(subtypes)...)
	for word := range strings.FieldsSeq(value) {
		same := func(name string) bool { return strings.EqualFold(name, word) }
		if i := slices.IndexFunc(def.TypesNames[:], same); i >= 0 {
			face.Types |= 1 << i
		} else if i := slices.IndexFunc(def.SupertypesNames[:], same); i >= 0 {
			face.Supertypes |= 1 << i
		} else {
			known := strings.Fields(titled(slices.Concat(def.TypesNames[:], def.SupertypesNames[:])))
			suggest(p.failValue(l, word, "%q is not a card type or supertype", word), word, known, "Subtypes go on a SUB line.")
		}
	}
}

func subtypesOf(value string) []string {
	words := strings.Fields(strings.ReplaceAll(value, ",", " "))
	for i := 0; i < len(words); i++ {
		if i+1 < len(words) && strings.EqualFold(words[i], "Time") && strings.EqualFold(words[i+1], "Lord") {
			words = slices.Replace(words, i, i+2, def.TimeLord)
		}
		if printed, ok := RealSubtype(words[i]); ok {
			words[i] = printed
		}
	}
	return words
}

func (p *parser) indicator(l *line, value string) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(value, ",", " ")) {
		colors := def.Colors(0)
		if cost, err := def.ParseManaCost(word); err == nil {
			colors = cost.Colors()
		}
		for t := range def.Colorless {
			if strings.EqualFold(word, t.String()) {
				colors = t.Set()
			}
		}
		if colors == 0 {
			p.failValue(l, word, "%q is not a color", word).Note("Write `COLOR red green`.")
		}
		p.face().Indicator |= colors
	}
}

// parseStat reads "2", "*" or "1+*". The result is not Printed if the text is anything else.
func parseStat(s string) def.Stat {
	s = strings.ReplaceAll(s, " ", "")
	if s == "*" {
		return def.Stat{Printed: true, Star: true}
	}
	number := strings.TrimPrefix(strings.TrimSuffix(s, "+*"), "*+")
	n, err := strconv.Atoi(number)
	if err != nil || n < -MaxNumber || n > MaxNumber {
		return def.Stat{}
	}
	return def.Stat{Printed: true, Star: number != s, Value: int32(n)}
}

func (p *parser) startFace(l *line, name string) {
	if p.faceLines == nil {
		if len(p.seen) > 0 || len(p.face().Abilities) > 0 || p.block.Oracle != nil {
			p.fail(l.number, 0, "the lines above belong to no face").Note("Only LAYOUT and ORACLE-HASH stand between CARD and the first FACE.")
		}
		p.card.Faces = nil
	}
	p.faceLines, p.seen = append(p.faceLines, l.number), p.seen[:0]
	p.card.Faces = append(p.card.Faces, def.Face{Name: name})
}

func (p *parser) checkFaces() {
	b, card, roles := p.block, p.card, def.Layouts[p.card.Layout].Roles
	switch {
	case card.Layout == def.Normal && p.faceLines != nil:
		p.fail(p.faceLines[0], 0, "a card with faces needs a layout").Note("Add a LAYOUT line below CARD: %s.", strings.Join(layoutWords[1:], ", "))
	case card.Layout != def.Normal && len(card.Faces) != 2:
		p.fail(b.Line, 0, "a %s card has two faces", layoutWords[card.Layout]).Note("Start each with `FACE Name`.")
	case p.faceLines != nil && text.Fold(card.Name()) != text.Fold(b.Name):
		p.fail(b.Line, 0, "the card's name is not the names of its faces").Note("Write `CARD %s`.", card.Name())
	case card.HasIdleFuse():
		p.fail(b.Line, 0, "only the second half has fuse").Note("Write it on both, as it is printed.")
	}
	for i := range card.Faces {
		face, at := &card.Faces[i], b.Line
		if p.faceLines != nil {
			at = p.faceLines[i]
		}
		switch {
		case face.Types == 0:
			p.fail(at, 0, "%q has no card type", face.Name).Note("Add a line such as `TYPE Creature`.")
		case i < len(roles) && roles[i].Spec().Inset && face.Types&(def.Instant|def.Sorcery) == 0:
			p.fail(at, 0, "the second face of this layout is an instant or a sorcery").Note("Put the face of the card itself first.")
		case face.Types&def.Battle != 0 && !face.Defense.Printed:
			p.fail(at, 0, "the battle %q has no defense", face.Name).Note("Add a line such as `DEFENSE 4`.")
		case face.Types&def.Creature != 0 && !face.Power.Printed:
			p.fail(at, 0, "the creature %q has no power and toughness", face.Name).Note("Add a line such as `PT 2/2`.")
		case face.Types&def.Planeswalker != 0 && !face.Loyalty.Printed && (i >= len(roles) || roles[i] != def.Back):
			p.fail(at, 0, "the planeswalker %q has no loyalty", face.Name).Note("Add a line such as `LOYALTY 4`.")
		}
	}
}
