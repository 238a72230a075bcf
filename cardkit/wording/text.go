package wording

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// OfText returns the cues of a card's printed text: one name and one text for each face.
func OfText(names, texts []string) Cues {
	r := reader{cues: Cues{}}
	for face, printed := range texts {
		for paragraph := range strings.Lines(oracle.WithoutReminders(printed)) {
			words := split(paragraph)
			if face < len(names) {
				words = withoutName(words, names[face])
			}
			r.definesX = r.definesX || hasRun(words, "where", "X")
			for len(words) > 0 {
				end := slices.Index(words, ".") + 1
				if end == 0 {
					end = len(words)
				}
				r.sentence(words[:end])
				words = words[end:]
			}
		}
	}
	if r.definesX {
		delete(r.cues, "X")
	}
	return r.cues
}

// OfOracle returns the cues of a card of an extract.
func OfOracle(card *oracle.Card) Cues {
	var names, texts []string
	for _, face := range card.Faces {
		names, texts = append(names, face.Name), append(texts, face.Text)
	}
	return OfText(names, texts)
}

// OfBlock returns the cues of a block's own ORACLE lines.
func OfBlock(b *syntax.Block) Cues {
	var names []string
	for i := range b.Card.Faces {
		names = append(names, b.Card.Faces[i].Name)
	}
	return OfText(names, b.Oracle)
}

// split cuts a paragraph into words, mana symbols and punctuation.
func split(paragraph string) []string {
	var spaced strings.Builder
	for _, r := range text.Plain(strings.ReplaceAll(paragraph, "—", " - ")) {
		switch r {
		case '.', ',', ':', ';', '"', '•':
			spaced.WriteString(" " + string(r) + " ")
		case '*':
			spaced.WriteByte(' ') // it marks a count in a list of cues
		case '{':
			spaced.WriteString(" {")
		case '}':
			spaced.WriteString("} ")
		default:
			spaced.WriteRune(r)
		}
	}
	return strings.Fields(spaced.String())
}

const self = "~"

// withoutName hides the card's name and its short form, whose words say nothing about what the card does.
func withoutName(words []string, name string) []string {
	short, _, _ := strings.Cut(name, ",")
	for _, form := range [][]string{split(name), split(short)} {
		same := func(word, part string) bool { return word == part || word == part+"'s" }
		for i := 0; len(form) > 0 && i+len(form) <= len(words); i++ {
			if slices.EqualFunc(words[i:i+len(form)], form, same) {
				words = slices.Replace(words, i, i+len(form), self)
			}
		}
	}
	return words
}

func hasRun(words []string, first, second string) bool {
	for i := 1; i < len(words); i++ {
		if strings.EqualFold(words[i-1], first) && strings.EqualFold(words[i], second) {
			return true
		}
	}
	return false
}

type reader struct {
	cues     Cues
	definesX bool // the text says what X is, so that the tree writes that amount in its place

	words, lower []string // of the sentence
	scaled       bool     // it says "for each", so that its 1 needs no number
}

func (r *reader) once(cue string) { r.cues[cue] = max(r.cues[cue], 1) }

// at is the sentence's word in lower case, or "" past either end.
func (r *reader) at(i int) string {
	if i < 0 || i >= len(r.lower) {
		return ""
	}
	return r.lower[i]
}

func (r *reader) sentence(words []string) {
	r.words, r.lower, r.scaled = words, r.lower[:0], hasRun(words, "for", "each")
	for _, word := range words {
		r.lower = append(r.lower, strings.ToLower(word))
	}
	for i := 0; i < len(words); {
		used := r.phrase(i)
		if used == 0 {
			used = r.word(i)
		}
		i += used
	}
}

// refersBack reports whether the noun at i stands for something that the text has named already.
func (r *reader) refersBack(i int) bool {
	if r.at(i-1) == "or" {
		i -= 2
	}
	switch r.at(i - 1) {
	case "this", "that", "those", "the", "enchanted", "equipped", "sacrificed":
		return true
	}
	return false
}

// phrase takes the first row of the table that matches at i, and returns how many words it uses.
func (r *reader) phrase(i int) int {
	if word := r.at(i); (strings.HasPrefix(word, "player") || word == "spell") && r.refersBack(i) {
		return 1
	}
rows:
	for _, p := range phrases()[r.at(i)] {
		for k, alternatives := range p.words {
			if alternatives[0] != "_" && !slices.Contains(alternatives, r.at(i+k)) {
				continue rows
			}
		}
		for _, cue := range p.cues {
			if single, ok := strings.CutPrefix(cue, "?"); ok {
				r.once(single)
			} else {
				r.cues.add(cue)
			}
		}
		if k := slices.IndexFunc(p.words, func(w []string) bool { return w[0] == "_" }); k >= 0 && r.at(i+k+1) == "life" {
			r.number(r.at(i + k))
		}
		return len(p.words)
	}
	return 0
}

// word takes the open-ended vocabulary at i, and returns how many words it uses.
func (r *reader) word(i int) int {
	word, next := r.at(i), r.at(i+1)
	switch {
	case word[0] == '{':
		return r.symbols(i)
	case word == "named":
		return r.name(i)
	case (next == "counter" || next == "counters") && r.at(i+2) != "target" && isCounterKind(word):
		r.once(word + " counter")
		return 2
	case slices.Contains(keywordNames(), word+" "+next):
		r.cues.add(word + " " + next)
		return 2
	case slices.Contains(keywordNames(), word):
		r.cues.add(word)
	case strings.HasSuffix(word, "walk"):
		r.cues.add("landwalk")
		if land, ok := syntax.RealSubtype(strings.TrimSuffix(word, "walk")); ok {
			r.once(land)
		}
	case strings.HasPrefix(word, "non"):
		if trait, ok := traitOf(strings.TrimPrefix(r.words[i][len("non"):], "-")); ok || word == "nontoken" {
			r.cues.add(negation(trait))
		}
	default:
		for part := range strings.SplitSeq(word, "/") {
			r.number(part)
		}
		if trait, ok := traitOf(r.words[i]); ok && !r.refersBack(i) {
			r.once(trait)
		}
	}
	return 1
}

func negation(trait string) string {
	if unicode.IsUpper([]rune(trait)[0]) {
		return "non-" + trait
	}
	return "non" + trait
}

var numberWords = []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
	"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"}

func (r *reader) number(word string) {
	if strings.TrimLeft(word, "+-") == "x" {
		r.once("X")
	} else if n := slices.Index(numberWords, word); n > 1 {
		r.once(strconv.Itoa(n))
	} else if n, err := strconv.Atoi(word); err == nil && n != 0 && (!r.scaled || n*n != 1) {
		r.cues.add(strconv.Itoa(n))
	}
}

func isCounterKind(word string) bool {
	switch word {
	case "a", "an", "all", "no", "those", "that", "the", "these", "of", "more", "many", "have", "get", "each", "any", "and",
		"or", "then", "may", "x", "with", "additional", "its", "their", "to", "you":
		return false
	}
	_, _, boost := def.CounterOf(word).Boost()
	return boost || unicode.IsLetter([]rune(word)[0]) && !slices.Contains(numberWords, word)
}

// symbols takes one mana symbol, or a run of energy symbols.
func (r *reader) symbols(i int) int {
	run := 0
	for r.at(i+run) == "{e}" {
		run++
	}
	symbol := strings.ToUpper(r.at(i))
	switch cost, err := def.ParseManaCost(symbol); {
	case run > 0:
		if r.once("{E}"); run > 1 {
			r.cues.add(strconv.Itoa(run))
		}
		return run
	case symbol == "{X}":
		r.once(symbol)
	case symbol == "{0}", symbol == "{1}" && r.scaled:
	case err == nil:
		r.cues.add(cost.String())
	default:
		r.cues.add(symbol)
	}
	return 1
}

// name passes over the capitalized words after "named".
func (r *reader) name(i int) int {
	r.once("named")
	capital := func(k int) bool { return k < len(r.words) && r.words[k] != r.lower[k] }
	end := i + 1
	for capital(end) || capital(end+1) && slices.Contains([]string{",", "of", "the"}, r.at(end)) {
		end++
	}
	return end - i
}

// traitOf returns the color, type, supertype or subtype that a word names, in the singular.
func traitOf(word string) (string, bool) {
	word = strings.TrimSuffix(word, "'s")
	forms := []string{word, strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es")}
	for _, plural := range [][2]string{{"ves", "f"}, {"ies", "y"}} {
		if stem, ok := strings.CutSuffix(word, plural[0]); ok {
			forms = append(forms, stem+plural[1])
		}
	}
	for _, form := range forms {
		lower := strings.ToLower(form)
		if slices.Contains(colorWords, lower) || slices.Contains(def.TypesNames[:], lower) || slices.Contains(def.SupertypesNames[:], lower) {
			return lower, true
		}
		if printed, ok := syntax.RealSubtype(form); ok && printed == form {
			return printed, true
		}
	}
	return strings.ToLower(word), false
}

var colorWords = []string{def.White.String(), def.Blue.String(), def.Black.String(), def.Red.String(), def.Green.String()}

var keywordNames = sync.OnceValue(def.KeywordNames)
