package english

import (
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// The open-ended words, and the small closed classes.

var (
	colorWords    = []string{"white", "blue", "black", "red", "green"}
	supertypes    = []string{"basic", "legendary", "snow", "world"}
	cardTypeWords = []string{"artifact", "battle", "creature", "enchantment", "instant", "kindred", "land", "planeswalker", "sorcery"}
	numberWords   = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
		fifteen sixteen seventeen eighteen nineteen twenty`)
	ordinalWords = []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth", "eighth", "ninth", "tenth"}
)

func isCardType(w string) bool { return slices.Contains(cardTypeWords, w) }

// found is the result of a scanner for a phrase of one token.
func found[T any](value T, ok bool) (T, int) {
	if !ok {
		return value, 0
	}
	return value, 1
}

func oneOf(name string, words []string) *category[string] {
	return scanned(name, func(in *paragraph, at int) (string, int) {
		return found(in.words[at], slices.Contains(words, in.words[at]))
	})
}

func digits(w string) (int, bool) {
	if w == "" || w[0] < '0' || w[0] > '9' {
		return 0, false
	}
	n, err := strconv.Atoi(w)
	return n, err == nil
}

func isFigure(w string) bool {
	_, ok := digits(w)
	return ok || w == "x"
}

func isSigned(w string) bool { return w != "" && (w[0] == '+' || w[0] == '-') && isFigure(w[1:]) }

// A pair is the two sides of "2/2" or "+1/-X", as written.
type pair [2]string

func pairOf(name string, side func(string) bool) *category[pair] {
	return scanned(name, func(in *paragraph, at int) (pair, int) {
		power, toughness, ok := strings.Cut(in.words[at], "/")
		return found(pair{power, toughness}, ok && side(power) && side(toughness))
	})
}

// repeatedSymbol is a category of runs of one symbol, which lower to their length.
func repeatedSymbol(name, symbol string) *category[int] {
	return scanned(name, func(in *paragraph, at int) (int, int) {
		n := strings.Count(in.words[at], symbol)
		return found(n, n*len(symbol) == len(in.words[at]))
	})
}

var (
	color     = oneOf("color", colorWords)
	supertype = oneOf("supertype", supertypes)
	size      = pairOf("size", isFigure)
	bonus     = pairOf("bonus", isSigned)

	numeral = scanned("numeral", func(in *paragraph, at int) (int, int) {
		if n := slices.Index(numberWords, in.words[at]); n >= 0 {
			return n, 1
		}
		return found(digits(in.words[at]))
	})
	ordinal = scanned("ordinal", func(in *paragraph, at int) (int, int) {
		n := slices.Index(ordinalWords, in.words[at])
		return found(n+1, n >= 0)
	})
	loyaltyChange = scanned("loyalty-change", func(in *paragraph, at int) (string, int) {
		return found(in.words[at], isSigned(in.words[at]) || in.words[at] == "0")
	})
	mana = scanned("mana", func(in *paragraph, at int) (string, int) {
		w := in.words[at]
		if len(w) < len("{1}") || w[0] != '{' {
			return "", 0
		}
		return found(strings.ToUpper(w), strings.Trim(w, "{}0123456789wubrgcxsp/") == "")
	})
	energySymbols = repeatedSymbol("energy-symbols", "{e}")
	tapSymbol     = oneOf("tap-symbol", []string{"{t}", "{q}"})
)

// A typeWord is a card type or a subtype.
type typeWord struct {
	name             string // in the singular; a subtype has its capital
	singular, plural bool   // both, for a word such as Merfolk
}

var irregularPlurals = map[string]string{
	"Mice": "Mouse", "Oxen": "Ox", "Fungi": "Fungus", "Cyclopes": "Cyclops", "Homunculi": "Homunculus", "Pegasi": "Pegasus",
	"Octopi": "Octopus", "Children": "Child", "Cybermen": "Cyberman",
}

var sameInPlural = strings.Fields(`Aetherborn Astartes Aurochs Bison Custodes Djinn Efreet Eldrazi Elk Equipment Fish Jellyfish Kavu
	Kithkin Kor Kree Merfolk Moonfolk Myr Plains Samurai Sheep Spacecraft Spawn Starfish Treefolk Vedalken Zubera`)

// singulars lists the words of which w could be the plural.
func singulars(w string) (all []string) {
	for _, ending := range [...][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}} {
		if stem, ok := strings.CutSuffix(w, ending[0]); ok {
			all = append(all, stem+ending[1])
		}
	}
	return all
}

func (f *face) hasSubtype(w string) bool {
	printed, ok := syntax.RealSubtype(w)
	return ok && printed == w || f.isA(w)
}

func (f *face) typeWord(written string) (typeWord, bool) {
	if lower := strings.ToLower(written); isCardType(lower) {
		return typeWord{name: lower, singular: true}, true
	} else if i := slices.IndexFunc(singulars(lower), isCardType); i >= 0 {
		return typeWord{name: singulars(lower)[i], plural: true}, true
	} else if lower == written {
		return typeWord{}, false
	}
	if f.hasSubtype(written) {
		return typeWord{written, true, slices.Contains(sameInPlural, written)}, true
	}
	if name, ok := irregularPlurals[written]; ok {
		return typeWord{name: name, plural: true}, true
	}
	if i := slices.IndexFunc(singulars(written), f.hasSubtype); i >= 0 {
		return typeWord{name: singulars(written)[i], plural: true}, true
	}
	return typeWord{}, false
}

func (t typeWord) node() *node {
	if strings.Contains(t.name, "'") {
		return word(strconv.Quote(t.name))
	}
	return word(t.name)
}

var classTypes = map[def.SubtypeClass]string{
	def.CreatureType: "creature", def.LandType: "land", def.ArtifactType: "artifact", def.EnchantmentType: "enchantment",
	def.PlaneswalkerType: "planeswalker",
}

// cardType is the word itself, or the card type that a subtype belongs to.
func (t typeWord) cardType() string {
	if isCardType(t.name) {
		return t.name
	}
	return classTypes[def.SubtypeOf(t.name).Class()]
}

var (
	typeName = scanned("type", func(in *paragraph, at int) (typeWord, int) {
		if in.capitalized(at+2) && in.words[at+1] == "'s" && in.face.hasSubtype(in.written(at, at+2)) {
			return typeWord{name: in.written(at, at+2), singular: true}, 2
		}
		return found(in.face.typeWord(in.written(at, at+1)))
	})

	// negation is a word such as "nonblack" or "non-Wall". It lowers to what is denied.
	negation = scanned("negation", func(in *paragraph, at int) (string, int) {
		w, ok := strings.CutPrefix(in.words[at], "non")
		if !ok {
			return "", 0
		}
		if strings.HasPrefix(w, "-") {
			subtype := in.written(at, at+1)[len("non-"):]
			return found(subtype, in.face.hasSubtype(subtype))
		}
		return found(w, isCardType(w) || slices.Contains(colorWords, w) || slices.Contains(supertypes, w) ||
			w == "token" || w == "attacking" || w == "blocking")
	})

	// counterWord is the word before "counter".
	counterWord = scanned("counter-word", func(in *paragraph, at int) (string, int) {
		w := in.words[at]
		if at+1 == len(in.words) || in.words[at+1] != "counter" && in.words[at+1] != "counters" {
			return "", 0
		}
		power, toughness, _ := strings.Cut(w, "/")
		plain := strings.Trim(w, "abcdefghijklmnopqrstuvwxyz") == "" && !slices.Contains(notCounterKinds, w) && !slices.Contains(numberWords, w)
		return found(w, plain || isSigned(power) && isSigned(toughness) && !strings.Contains(w, "x"))
	})
)

var notCounterKinds = strings.Fields(`a additional all an and another any each fewer had has have its least many may more no of or
	other put remove same that the their then these this those to with without x you`)
