package english

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/english/parser"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// Limits on one text box, far above any printed card.
const (
	MaxParagraphs = 40
	MaxWords      = 400 // in a paragraph
	MaxReadings   = 200 // of a paragraph
)

// A face is what its header tells about a text box.
type face struct {
	kind
	names    []string
	isSpell  bool
	isBack   bool // it is up only on the stack and the battlefield
	isSecond bool
	recrafts bool // its back face speaks of the cards used to craft it
	costsX   bool
	hasCost  bool
	size     pair

	exiling, recalling bool // once compiled: it exiles other cards, and it speaks of those exiled with it
}

func faceOf(header *def.Face) *face {
	f := &face{isSpell: header.Types&def.PermanentTypes == 0, costsX: header.Cost.X > 0, hasCost: header.Cost != def.ManaCost{}}
	f.kind = kind{sort: permanents, nouns: slices.Concat(header.Types.Words(), header.Subtypes), zone: battlefield}
	if f.isSpell {
		f.sort, f.zone = spells, stack
	}
	f.names = namesOf(f, header.Name, header.Supertypes&def.Legendary != 0)
	if header.Power.Printed {
		f.size = pair{syntax.StatText(header.Power), syntax.StatText(header.Toughness)}
	}
	return f
}

// printsType reports whether a card type or subtype is on the type line.
func (f *face) printsType(name string) bool { return f.isA(name) }

// A reading is one syntax tree of a paragraph.
type reading struct {
	text *paragraph
	tree *parser.Tree
}

// compile gives the abilities of the paragraphs that compile, and a refusal for each of the others.
func (f *face) compile(rules string) (abilities []*def.Node, refusals []*Refusal) {
	if strings.Contains(rules, "Cleave ") && bracketed.MatchString(rules) {
		return f.cleave(rules)
	}
	_, abilities, refusals = f.readAll(rules)
	return abilities, refusals
}

// readAll is compile, and also gives what the abilities were loaded from.
func (f *face) readAll(rules string) (last *box, abilities []*def.Node, refusals []*Refusal) {
	all := paragraphsOf(f, rules)
	if len(all) > MaxParagraphs {
		return nil, nil, []*Refusal{{Blocker: "a text over the limit of paragraphs"}}
	}
	var accepted []reading
	last = &box{face: f}
	for i, in := range all {
		r, lowered, refusal := f.read(in, accepted)
		if refusal == nil {
			loaded, blocker := lowered.loadSoFar()
			if blocker == "" {
				accepted, last, abilities = append(accepted, r), lowered, loaded
				continue
			}
			refusal = in.refusal(blocker, 0)
		}
		refusal.Paragraph = i
		refusals = append(refusals, refusal)
	}
	f.exiling, f.recalling = len(last.exiles) > 0, last.linked
	if blocker := last.incomplete(); blocker != "" && len(refusals) == 0 {
		refusals = append(refusals, &Refusal{Blocker: blocker})
	}
	return last, abilities, refusals
}

// incomplete says what the rules add to a face that its abilities don't say, if anything.
func (b *box) incomplete() string {
	switch {
	case strings.Contains(b.size[0]+b.size[1], "*") && !b.defines:
		return "a * that no ability defines"
	case b.unlinked:
		return unlinkedExiles
	case b.isA("land") && b.hasCost:
		return "a land with a mana cost"
	case !b.isSpell && slices.ContainsFunc(b.abilities, func(n *node) bool { return n.is("rebound") }): // CR 702.88a
		return "rebound on a permanent"
	case b.isA("Aura") && !slices.ContainsFunc(b.abilities, func(n *node) bool { return n.is("enchant") }):
		return "an Aura with no enchant ability"
	}
	for _, noun := range []string{"Attraction", "Contraption"} {
		if b.isA(noun) {
			return "the " + noun + " type"
		}
	}
	return ""
}

// read finds the one meaning of a paragraph that comes after others.
func (f *face) read(in *paragraph, before []reading) (chosen reading, lowered *box, refusal *Refusal) {
	if len(in.words) > MaxWords {
		return chosen, nil, in.refusal("a paragraph over the limit of words", MaxWords)
	}
	g := grammar()
	parsed := g.Parse(f.start().built, in)
	switch {
	case parsed.Overflow || len(parsed.Trees) > MaxReadings:
		return chosen, nil, in.refusal("a paragraph with too many readings", 0)
	case len(parsed.Trees) == 0:
		return chosen, nil, in.unread(parsed.Furthest)
	}
	senseless := stop{at: -1}
	for _, tree := range parsed.Trees {
		r := reading{in, tree}
		b, stopped := f.lower(append(slices.Clip(before), r))
		switch {
		case stopped == nil && lowered == nil:
			chosen, lowered = r, b
		case stopped == nil && list(b.abilities...).String() != list(lowered.abilities...).String():
			return chosen, nil, in.refusal("a paragraph with two readings", firstDifference(chosen.tree, tree))
		case stopped == nil:
		case !stopped.senseless:
			return chosen, nil, in.refusal(stopped.blocker, stopped.at)
		case stopped.at > senseless.at:
			senseless = *stopped
		}
	}
	if lowered == nil {
		return chosen, nil, in.refusal(senseless.blocker, senseless.at)
	}
	return chosen, lowered, nil
}

func (f *face) start() *category[done] {
	if f.isSpell {
		return spellText
	}
	return permanentText
}

// lower lowers paragraphs from the first, since lowering one may change what an earlier one gave.
func (f *face) lower(readings []reading) (b *box, stopped *stop) {
	defer catch(&stopped)
	b = &box{face: f, lowered: make([]*parser.Tree, 0, 32)}
	var p phrase
	for _, r := range readings {
		b.text, b.lowered = r.text, b.lowered[:0]
		p = phrase{newContext(b), r.tree}
		known, outer := len(b.abilities), b.section
		f.start().lower(p)
		p.fileUnderSection(known, outer)
	}
	p.closeStation()
	p.checkLowered()
	if b.spell != nil {
		p.require(b.spell.from == nowhere, "a spell's instruction that works in another zone")
		p.limitTargets(b.spell.ability.arg("do"))
		p.bindMembers(b.spell.ability)
	}
	if b.linked {
		p.linkExiles()
	}
	p.fillBackups()
	b.abilities = append(b.abilities, b.noted...)
	return b, nil
}

// firstDifference is the token at which two trees over the same words part.
func firstDifference(a, b *parser.Tree) int {
	if a.Production != b.Production || len(a.Kids) != len(b.Kids) || a.End != b.End {
		return a.Start
	}
	for i := range a.Kids {
		if a.Kids[i] != b.Kids[i] {
			return firstDifference(a.Kids[i], b.Kids[i])
		}
	}
	return a.Start
}
