// Package english compiles a card's printed text to a block of the card language.
//
// A paragraph is parsed whole by a grammar, and each of its syntax trees is then lowered to nodes. It compiles only if
// the trees that make sense all give the same nodes. Anything else is refused, with the place and the cause.
// docs/grammar.md explains how to add a production.
package english

import (
	"regexp"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/parallel"
	"github.com/manaproof/manaproof/internal/text"
)

// A Result is what became of one card.
type Result struct {
	Name string
	// Card has the abilities of every paragraph that compiled. It is nil if no block can hold the header.
	Card     *def.Card
	Block    string     // "" unless the whole card compiled
	Refusals []*Refusal // in printed order

	meldsInto []string
}

// Blocker is the cause of the first refusal, or "".
func (r *Result) Blocker() string {
	if len(r.Refusals) == 0 {
		return ""
	}
	return r.Refusals[0].Blocker
}

// Compile compiles a printed card.
func Compile(card *oracle.Card) *Result {
	header, refusal := headerOf(card)
	if refusal != nil {
		return &Result{Name: card.Name, Refusals: []*Refusal{refusal}}
	}
	texts := make([]string, len(card.Faces))
	for i := range card.Faces {
		texts[i] = card.Faces[i].Text
	}
	r := CompileText(header, texts)
	if len(r.Refusals) == 0 {
		r.Block = syntax.Print(r.Card, syntax.Printed{Hash: card.TextHash()})
		r.meldsInto = meldsInto(r.Card)
	}
	return r
}

// CompileBlock gives each face that has ORACLE lines and no abilities those of its text. A block whose text is refused
// defines no card, unless an INEXACT note already says that it is unfinished.
func CompileBlock(b *syntax.Block) {
	written := func(f def.Face) bool { return len(f.Abilities) > 0 }
	if b.Card == nil || b.Oracle == nil || !slices.ContainsFunc(b.Card.Faces, func(f def.Face) bool { return !written(f) }) {
		return
	}
	r := CompileText(b.Card, b.Oracle)
	r.Refusals = slices.DeleteFunc(r.Refusals, func(refusal *Refusal) bool { return written(b.Card.Faces[refusal.Face]) })
	if len(r.Refusals) == 0 {
		for i, face := range r.Card.Faces {
			if written(b.Card.Faces[i]) {
				r.Card.Faces[i] = b.Card.Faces[i]
				continue
			}
			for _, a := range face.Abilities {
				a.Walk(func(n *def.Node) { n.Line, n.Column = int32(b.Line), 0 }) // no line of the file holds them
			}
		}
		b.Card = r.Card
		return
	}
	if len(b.NotesOf(syntax.Inexact)) > 0 {
		return
	}
	for _, refusal := range r.Refusals {
		b.Reject(refusal.in(b).Note("Reword it, or write the abilities below the ORACLE lines."))
	}
}

// CompileAll compiles cards on every processor. It leaves Card nil, since the trees of a pool would be most of the heap.
func CompileAll(cards []*oracle.Card) []*Result {
	results := make([]*Result, len(cards))
	parallel.Do(len(cards), func(i int) {
		results[i] = Compile(cards[i])
		results[i].Card = nil
	})
	refuseLoneMelds(results)
	return results
}

// CompileText gives a header that has no abilities those of its faces' texts. It leaves Block empty.
func CompileText(header *def.Card, texts []string) *Result {
	r := &Result{Name: header.Name(), Card: &def.Card{Layout: header.Layout, Faces: slices.Clone(header.Faces)}}
	var faces []*face
	for i := range header.Faces {
		f := faceOf(&header.Faces[i])
		faces = append(faces, f)
		f.isSecond, f.isBack = i > 0, i > 0 && header.Layout == def.Transforming
		f.recrafts = len(texts) > 1 && strings.Contains(texts[1], "used to craft")
		abilities, refusals := f.compile(texts[i])
		for _, refusal := range refusals {
			refusal.Face = i
		}
		r.Card.Faces[i].Abilities, r.Refusals = abilities, append(r.Refusals, refusals...)
	}
	if len(r.Refusals) == 0 && faces[0].recrafts && !strings.Contains(texts[0], "Craft with") {
		r.Refusals = append(r.Refusals, &Refusal{Blocker: "the materials of a card that has no craft"})
	}
	if header.Layout == def.Transforming && len(r.Refusals) == 0 && (faces[0].exiling && faces[1].recalling || faces[1].exiling && faces[0].recalling) {
		r.Refusals = append(r.Refusals, &Refusal{Blocker: "cards that the other face exiles with the same permanent"})
	}
	return r
}

var layouts = map[string]string{"split": "split", "modal_dfc": "modal-double-faced", "transform": "transforming", "adventure": "adventure", "flip": "flip",
	"prepare": "prepared"}

// headerOf reads what a card prints outside its text boxes.
func headerOf(card *oracle.Card) (*def.Card, *Refusal) {
	var b strings.Builder
	line := func(word, value string) {
		if value != "" {
			b.WriteString(word + " " + text.Plain(value) + "\n")
		}
	}
	line("CARD", card.Name)
	if len(card.Faces) > 1 {
		if layouts[card.Layout] == "" {
			return nil, &Refusal{Blocker: "the " + card.Layout + " layout"}
		}
		line("LAYOUT", pick(strings.HasSuffix(card.Faces[1].TypeLine, " Omen"), "omen", layouts[card.Layout]))
	}
	for _, face := range card.Faces {
		if len(card.Faces) > 1 {
			line("FACE", face.Name)
		}
		line("COST", face.Cost)
		line("COLOR", face.Indicator)
		line("TYPE", face.TypeLine)
		if face.Power != "" {
			line("PT", face.Power+"/"+face.Toughness)
		}
		line("LOYALTY", face.Loyalty)
		line("DEFENSE", face.Defense)
	}
	block := syntax.Parse("", b.String()+"END\n", 1).Blocks[0]
	if block.Card == nil {
		return nil, &Refusal{Blocker: blockerOf(block.Errors[0].Message)}
	}
	return block.Card, nil
}

var unknownWord = regexp.MustCompile("^unknown (\\w+)[^`]* `(.*)`$")

// load has the card language read abilities. If it can't, the blocker says why.
func (f *face) load(abilities []*node) (loaded []*def.Node, blocker string) {
	var b strings.Builder
	b.WriteString("CARD Abilities\nTYPE " + pick(f.isSpell, "Sorcery", "Artifact") + "\n")
	for _, a := range abilities {
		b.WriteString(a.line() + "\n")
	}
	block := syntax.Parse("", b.String()+"END\n", 1).Blocks[0]
	if block.Card != nil {
		return block.Card.Faces[0].Abilities, ""
	}
	return nil, blockerOf(block.Errors[0].Message)
}

// blockerOf words a fault that the card language finds, alike for every card that has it.
func blockerOf(fault string) string {
	if m := unknownWord.FindStringSubmatch(fault); m != nil {
		return "the " + strings.NewReplacer("ability", "keyword", "effect", "keyword action").Replace(m[1]) + " " + strings.ReplaceAll(m[2], "-", " ")
	}
	switch symbol, _, _ := strings.Cut(fault, " "); {
	case !strings.Contains(fault, "is not a mana symbol"):
		return "the card language: " + fault
	case strings.Contains(symbol, "/P"):
		return "Phyrexian mana"
	case strings.Contains(symbol, "/"):
		return "hybrid mana that is not two colors"
	default:
		return "the mana symbol {" + strings.Trim(symbol, `"`) + "}"
	}
}
