package suggest

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
)

// A prop is a plain card or token that a position can hold beside the card under test.
type prop struct {
	name     string // as a step names it
	spelling string // as a Given does
	maker    string // the card that a game needs for it
	face     *def.Face
	token    bool
}

// wellKnown is the props that are tried first, in order. They do little or nothing by themselves.
var wellKnown = []string{
	"Grizzly Bears", "Hill Giant", "Savannah Lions", "Craw Wurm", "Scathe Zombies", "Ancient Brontodon", "Merfolk of the Pearl Trident",
	"Air Elemental", "Obsianus Golem", "Pearled Unicorn", "Gray Ogre", "Memnite", "Wall of Stone", "Giant Spider", "Watchwolf",
	"Isamaru, Hound of Konda", "Nyxborn Courser", "Ornithopter", "Fire Elemental", "Scryb Sprites", "Enormous Baloth", "Walking Corpse",
	"Fountain of Youth", "Greed", "Forest", "Island", "Swamp", "Mountain", "Plains", "Jace Beleren", "Bonesplitter", "Sky Skiff",
	"Circle of Protection: Red", "Holy Strength", "Unholy Strength", "Darksteel Citadel", "Taiga", "Tundra", "Wastes", "Snow-Covered Forest",
	"Dryad Arbor", "Garruk Wildspeaker", "Shock", "Divination", "Giant Growth", "Sacred Nectar", "Reach Through Mists", "Lava Spike",
	"Angel's Mercy", "Bump in the Night", "Murder", "Lightning Helix", "Lava Axe", "Tarfire", "Firdoch Core",
	"Seal of Fire", "Seal of Strength", "Seal of Removal", "Dark Heart of the Wood",
}

// oddities is the props that are tried last, for what the plainest cards lack: a battle, an instant of every creature type,
// a spell with X, planeswalkers, spells with cycling, and an Aura for a land.
var oddities = []string{plainBattle, "Nameless Inversion", "Blaze", "Ajani Goldmane", "Chandra Nalaar", "Liliana Vess", "Lull", "Lay Waste", "Evil Presence"}

const plainBattle = "Invasion of Dominaria"

// wellKnownTokens gives, for some tokens, a card that makes them.
var wellKnownTokens = []struct {
	maker string
	face  def.Face
}{
	{"Raise the Alarm", def.Face{Types: def.Creature, Subtypes: []string{"Soldier"}, Indicator: def.White.Set(), Power: one, Toughness: one}},
	{"Servo Exhibition", def.Face{Types: def.Artifact | def.Creature, Subtypes: []string{"Servo"}, Power: one, Toughness: one}},
	{"Moan of the Unhallowed", def.Face{Types: def.Creature, Subtypes: []string{"Zombie"}, Indicator: def.Black.Set(), Power: two, Toughness: two}},
	{"Dragon Fodder", def.Face{Types: def.Creature, Subtypes: []string{"Goblin"}, Indicator: def.Red.Set(), Power: one, Toughness: one}},
	{"Sprout", def.Face{Types: def.Creature, Subtypes: []string{"Saproling"}, Indicator: def.Green.Set(), Power: one, Toughness: one}},
	{"Talrand's Invocation", def.Face{Types: def.Creature, Subtypes: []string{"Drake"}, Indicator: def.Blue.Set(), Power: two, Toughness: two,
		Abilities: []*def.Node{{Op: def.OpKeyword, Keyword: def.Flying}}}},
	{"Thraben Inspector", def.Face{Types: def.Artifact, Subtypes: []string{"Clue"}}},
	{"Bake into a Pie", def.Face{Types: def.Artifact, Subtypes: []string{"Food"}}},
	{"Strike It Rich", def.Face{Types: def.Artifact, Subtypes: []string{"Treasure"}}},
}

var one, two = def.Stat{Printed: true, Value: 1}, def.Stat{Printed: true, Value: 2}

// A shelf finds props in a pool. Goroutines may share it.
type shelf struct {
	pool     *cards.Pool
	known    []*prop
	plainest func() []listing
}

// A listing is what can be told of a compiled block without parsing it.
type listing struct {
	name  string
	kind  int    // the same for each block with its TYPE line
	quota int    // how many of that kind a search reads
	words string // of its colors, types and keywords, in lower case
	fuss  int
}

func newShelf(pool *cards.Pool) *shelf {
	s := &shelf{pool: pool, plainest: sync.OnceValue(func() []listing { return listPlainestFirst(pool) })}
	for _, name := range wellKnown {
		if p := s.card(name); p != nil {
			s.known = append(s.known, p)
		}
	}
	for _, t := range wellKnownTokens {
		name := t.face.Subtypes[0] + cards.TokenSuffix
		s.known = append(s.known, &prop{name: name, spelling: name + " of " + t.maker, maker: t.maker, face: &t.face, token: true})
	}
	return s
}

// card is the prop of this name, or nil if the pool can't play it.
func (s *shelf) card(name string) *prop {
	e, ok := s.pool.Find(name)
	if !ok || e.Card == nil {
		return nil
	}
	return propOf(&e.Card.Faces[0])
}

func propOf(face *def.Face) *prop {
	return &prop{name: face.Name, spelling: face.Name, maker: face.Name, face: face}
}

func listPlainestFirst(pool *cards.Pool) (all []listing) {
	kinds := map[string]int{}
	for name, source := range pool.CompiledSources() {
		l, types := listing{name: name}, ""
		for line := range strings.Lines(source) {
			switch word, rest, _ := strings.Cut(line, " "); word {
			case "CARD", "PT", "ORACLE-HASH", "LOYALTY", "END":
			case "COST":
				for color := range def.Colorless {
					if strings.Contains(rest, "WUBRG"[color:color+1]) {
						l.words += color.String() + " "
					}
				}
			case "TYPE", "SUB":
				types = cmp.Or(types, rest)
				l.words += strings.ToLower(rest)
			case "KEYWORD":
				l.words, l.fuss = l.words+rest, l.fuss+len(rest)
			case "ACTIVATED": // it does nothing unless it is used
				l.fuss += 10
			default:
				l.fuss += 20 + len(line)
			}
		}
		if _, seen := kinds[types]; !seen {
			kinds[types] = len(kinds)
		}
		l.kind, l.quota = kinds[types], max(mostTried[types], fewestTried)
		if !strings.Contains(name, "//") && !strings.Contains(source, "choose-name") && !slices.Contains(wellKnown, name) {
			all = append(all, l)
		}
	}
	slices.SortStableFunc(all, func(a, b listing) int { return cmp.Compare(a.fuss, b.fuss) })
	return all
}

// mostTried bounds the blocks of one type line that are read in a search of the shelf.
var mostTried = map[string]int{"Creature\n": 400, "Artifact Creature\n": 40, "Legendary Creature\n": 40}

const fewestTried = 8

// find returns the props that pass a test: the well-known ones or, if those are fewer than wanted, also the plainest others
// that print what the selector asks for.
func (s *shelf) find(selector *def.Node, wanted int, test func(*prop) bool) (found []*prop) {
	for _, p := range s.known {
		if test(p) {
			found = append(found, p)
		}
	}
	if len(found) >= wanted {
		return found
	}
	words := requiredWords(selector)
	var tried []int // by kind
	for _, l := range s.plainest() {
		for len(tried) <= l.kind {
			tried = append(tried, 0)
		}
		if tried[l.kind] >= l.quota || slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(l.words, word) }) {
			continue
		}
		if p := s.card(l.name); p != nil && test(p) {
			found = append(found, p)
		}
		if tried[l.kind]++; len(found) >= wanted {
			return found
		}
	}
	for _, name := range oddities {
		if p := s.card(name); p != nil && test(p) {
			found = append(found, p)
		}
	}
	return found
}

// requiredWords lists the types and keywords that everything in a selector has.
func requiredWords(n *def.Node) (words []string) {
	switch {
	case n == nil:
	case n.Op == def.OpAnd:
		for _, term := range n.Args {
			words = append(words, requiredWords(term)...)
		}
	case n.Op == def.OpType, n.Op == def.OpSupertype, n.Op == def.OpSubtype, n.Op == def.OpColor:
		words = append(words, strings.ToLower(syntax.Inline(n)))
	case n.Op == def.OpHas && n.Args[0].Op == def.OpLandwalk:
		words = append(words, syntax.Inline(n.Args[0]))
	case n.Op == def.OpHas, n.Op == def.OpPaid && n.Args[0] != nil:
		words = append(words, strings.ReplaceAll(def.KeywordOf(n.Args[0]).String(), " ", "-"))
	}
	return words
}
