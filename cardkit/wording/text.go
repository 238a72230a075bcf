package wording

import (
	"slices"
	"strings"
	"unicode"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// OfText reads a card's printed text: one name and one text for each face.
func OfText(names, texts []string) Reading {
	var reading Reading
	for face, printed := range texts {
		for paragraph := range strings.Lines(oracle.WithoutReminders(printed)) {
			words := withoutAbilityWord(split(paragraph))
			if face < len(names) {
				words = withoutName(words, names[face])
			}
			if len(words) > 0 {
				reading = append(reading, readParagraph(face, words))
			}
		}
	}
	return reading
}

func readParagraph(face int, words []string) Paragraph {
	r := reader{Paragraph: Paragraph{Face: face, Kind: kindOf(words), Cues: Cues{}}}
	definesX := hasRun(words, "where", "X")
	for len(words) > 0 {
		end := slices.Index(words, ".") + 1
		if end == 0 {
			end = len(words)
		}
		r.sentence(words[:end])
		words = words[end:]
	}
	if definesX { // the tree writes that amount in its place
		delete(r.Cues, "X")
		r.once(allows + "equal")
	}
	return r.Paragraph
}

var triggerWords = wordSet("when whenever at")

func kindOf(words []string) Kind {
	first, colon, quote := strings.ToLower(words[0]), slices.Index(words, ":"), slices.Index(words, `"`)
	switch {
	case first == "•":
		return Mode
	case triggerWords[first]:
		return Triggered
	case colon >= 0 && (quote < 0 || colon < quote):
		return Activated
	case !slices.Contains(words, "."):
		return Keywords
	}
	return Statement
}

func withoutAbilityWord(words []string) []string {
	if dash := slices.Index(words, "-"); dash > 0 && slices.Contains(abilityWords, strings.ToLower(strings.Join(words[:dash], " "))) {
		return words[dash+1:]
	}
	return words
}

// OfOracle reads a card of an extract.
func OfOracle(card *oracle.Card) Reading {
	var names, texts []string
	for _, face := range card.Faces {
		names, texts = append(names, face.Name), append(texts, face.Text)
	}
	return OfText(names, texts)
}

// OfBlock reads a block's own ORACLE lines.
func OfBlock(b *syntax.Block) Reading {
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
		case '*', '[', ']', '>', '|':
			spaced.WriteByte(' ') // a list of cues is written with these
		case '~':
			spaced.WriteString(" ~ ")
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

func negation(trait string) string {
	if unicode.IsUpper([]rune(trait)[0]) {
		return "non-" + trait
	}
	return "non" + trait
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
