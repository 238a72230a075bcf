package def

import (
	"slices"
	"strings"
)

// Keywords is a set of the keyword abilities that the rules themselves consult. A keyword that is shorthand for other
// abilities is a Macro, and has no place here. Protection, Landwalk and Enchant take an argument, and have a node of their own.
type Keywords uint64

// The values of Keywords.
const (
	Flying Keywords = 1 << iota
	Reach
	FirstStrike
	DoubleStrike
	Deathtouch
	Defender
	Flash
	Haste
	Hexproof
	Shroud
	Indestructible
	Lifelink
	Menace
	Trample
	Vigilance
	Fear
	Intimidate
	Shadow
	Horsemanship
	Skulk
	Wither
	HexproofFrom
	Banding
	BandsWithOther
	Daybound
	Nightbound
	Phasing
	ReadAhead
	Infect
	Changeling
	Convoke
	Protection
	Landwalk
	Enchant
	Delve
	Improvise
	Assist
	TrampleOverPlaneswalkers
	SpaceSculptor
)

// KeywordsNames holds the word for each bit of Keywords.
var KeywordsNames = [...]string{
	"flying", "reach", "first strike", "double strike", "deathtouch", "defender", "flash", "haste", "hexproof",
	"shroud", "indestructible", "lifelink", "menace", "trample", "vigilance", "fear",
	"intimidate", "shadow", "horsemanship", "skulk", "wither", "hexproof from", "banding", "bands with other",
	"daybound", "nightbound", "phasing", "read ahead",
	"infect",
	"changeling", "convoke", "protection", "landwalk", "enchant", "delve", "improvise", "assist",
	"trample over planeswalkers", "space sculptor",
}

// PlayerKeywords is the keywords that mean something on a player (CR 702.11c, CR 702.16b, CR 702.18a).
const PlayerKeywords = Hexproof | HexproofFrom | Shroud | Protection

// CastingKeywords is the keywords that only bear on casting a spell.
const CastingKeywords = Flash | Convoke | Delve | Improvise | Assist

// WithVariants adds the keywords that are found, and lost, with these (CR 702.11e, CR 702.22b).
func (k Keywords) WithVariants() Keywords {
	if k&Hexproof != 0 {
		k |= HexproofFrom
	}
	if k&Banding != 0 {
		k |= BandsWithOther
	}
	return k
}

// Words lists the members of the set.
func (k Keywords) Words() []string { return words(uint64(k), KeywordsNames[:]) }

// A Keyword names one keyword ability of either sort. Its zero value is none.
type Keyword struct {
	Bit   Keywords
	Macro Op
}

// String is the keyword as the rules spell it.
func (k Keyword) String() string {
	if k.Macro != OpInvalid {
		return Specs[k.Macro].Macro.Words
	}
	return strings.Join(k.Bit.Words(), ", ")
}

// AllKeywords lists the keyword abilities: those that the rules consult, and then the macros.
func AllKeywords() []Keyword {
	var all []Keyword
	for i := range KeywordsNames {
		all = append(all, Keyword{Bit: 1 << i})
	}
	for op := OpLimit; int(op) < len(Specs); op++ {
		if Specs[op].Kind == KindAbility {
			all = append(all, Keyword{Macro: op})
		}
	}
	return all
}

// KeywordNames spells AllKeywords.
func KeywordNames() []string {
	var names []string
	for _, k := range AllKeywords() {
		names = append(names, k.String())
	}
	return names
}

// KeywordNamed finds a keyword by its words in lower case, which spaces or hyphens may join.
func KeywordNamed(name string) (Keyword, bool) {
	if i := slices.Index(KeywordsNames[:], strings.ReplaceAll(name, "-", " ")); i >= 0 {
		return Keyword{Bit: 1 << i}, true
	}
	if op := MacroNamed(strings.ReplaceAll(name, " ", "-"), KindAbility); op != OpInvalid {
		return Keyword{Macro: op}, true
	}
	return Keyword{}, false
}

// KeywordOf is the keyword that an ability is, or that the argument of has or lose names.
func KeywordOf(n *Node) Keyword {
	switch spec := &Specs[n.Op]; {
	case n.Op == OpKeyword:
		return Keyword{n.Keyword, Op(n.N)}
	case spec.Macro != nil && spec.Kind == KindAbility:
		return Keyword{Macro: n.Op}
	default:
		return Keyword{Bit: spec.Keyword}
	}
}

// CountsAs reports whether a keyword's macro is another, or a variety of it, as megamorph is of morph.
func (op Op) CountsAs(macro Op) bool {
	return macro != OpInvalid && op != OpInvalid && (op == macro || Specs[op].Macro.VarietyOf == Specs[macro].Name)
}
