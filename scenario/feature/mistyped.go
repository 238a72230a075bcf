package feature

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// ordinaryWords start sentences, although each is one slip away from a keyword.
var ordinaryWords = strings.Fields(`a an any add aid end band hand land sand wand bat bet bit bot bud bug bus buy cut gut nut out put
	give gives giver the thee them they than thin ten teen hen whet wren rules role rune rude ruled features featured`)

const strayStep = "A step needs its text, and belongs under a Scenario or Background heading."

// checkDescription refuses a line of a description that was meant as something else.
func (b *builder) checkDescription(number int) {
	line := text.Plain(b.lines[number-1])
	if line == "" {
		return
	}
	b.described = number
	word, hint := mistyped(line)
	if hint == "" {
		word, hint = decorated(line, b.block != nil)
	}
	if hint == strayStep && len(b.faults) > 0 {
		return // most likely its heading is the fault
	}
	if hint != "" {
		b.fault(number, "this line would be skipped as a description: %s", line).Mark(word).Note("%s", hint)
	}
}

// mistyped returns the word at fault and a hint, or nothing for prose.
func mistyped(line string) (word, hint string) {
	word, rest := firstWord(line)
	if spelling(word, stepKeywords) != "" {
		if isPhrase(rest) || rest == "" || strings.EqualFold(word, "Given") && soundsLikeStep(rest) {
			return word, strayStep
		}
		return "", ""
	}
	if before, _, ok := cutHeading(line); ok {
		if heading := spelling(before, headings); heading != "" {
			return before, fmt.Sprintf("%q cannot start here.", heading+":")
		}
		if heading := nearHeading(before); heading != "" {
			return before, fmt.Sprintf("Did you mean %q?", heading+":")
		}
		if rest == "" && (strings.EqualFold(before, "proves") || strings.EqualFold(before, "cr")) {
			return word, fmt.Sprintf("Did you mean %q?", "@"+word)
		}
	}
	if heading := nearHeading(strings.TrimRight(word, ";.-")); word[0] < 'a' && (heading == "Scenario" || heading == "Background" && rest == "") {
		return word, fmt.Sprintf("Did you mean %q?", heading+":")
	}
	for _, keyword := range stepKeywords[:len(stepKeywords)-1] {
		slip := oneSlipApart(strings.ToLower(word), strings.ToLower(keyword))
		prose := slices.Contains(ordinaryWords, strings.ToLower(word)) || strings.HasSuffix(word, ",")
		joined := len(line) > len(keyword) && strings.EqualFold(line[:len(keyword)], keyword) && startsLikeStep(line[len(keyword):])
		if joined || slip && (!prose || isPhrase(rest)) {
			return word, fmt.Sprintf("Did you mean %q, followed by a space?", keyword)
		}
	}
	if isPhrase(line) || isPhrase(rest) {
		return word, "A step starts with Given, When, Then, And or But."
	}
	return "", ""
}

// mostLeadWords is how many words, such as "Step 1:", may stand before a step that is still taken for one.
const mostLeadWords = 2

// decorated is mistyped for a step behind a bullet, a number or a label, or inside Markdown's emphasis. Under a scenario's
// heading, where steps belong, it is enough to sound like one.
func decorated(line string, inBlock bool) (word, hint string) {
	const bareStep = "A step starts with its keyword: remove what stands before it."
	notLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	rest := strings.TrimRight(line, "*_`~ ")
	for lead := 0; lead <= mostLeadWords; lead++ {
		rest = strings.TrimLeftFunc(rest, func(r rune) bool { return notLetter(r) && r != '"' })
		if len(word) <= 1 && isPhrase(rest) { // no more than a letter of a list is before it
			return rest, "A step starts with Given, When, Then, And or But."
		}
		end := strings.IndexFunc(rest, notLetter)
		if end <= 0 {
			break
		}
		word, rest = rest[:end], rest[end:]
		step := strings.TrimLeft(rest, "*_`: ")
		keyword := slices.ContainsFunc(stepKeywords, func(k string) bool {
			return word == k || lead == 0 && len(k) > 1 && oneSlipApart(strings.ToLower(word), strings.ToLower(k))
		})
		exact := spelling(word, stepKeywords) != "" && !strings.HasPrefix(line, word)
		if keyword && isPhrase(step) || inBlock && keyword && exact && soundsLikeStep(step) {
			return word, bareStep
		}
	}
	return "", ""
}

func nearHeading(word string) string {
	word = strings.ToLower(word)
	if slices.Contains(ordinaryWords, word) {
		return ""
	}
	for _, heading := range headings {
		if jumbled(word, strings.ToLower(heading)) {
			return heading
		}
	}
	if oneSlipApart(word, "rule") {
		return "Rule"
	}
	heading, _ := text.Nearest(word, headings)
	if heading == "Rule" || word == "sample" || word == "samples" || word == "creature" || word == "future" || word == "for example" {
		return ""
	}
	return heading
}

// jumbled reports whether a starts like b and has the same letters, in any order.
func jumbled(a, b string) bool {
	return len(a) == len(b) && a[0] == b[0] && slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

// oneSlipApart reports whether a is b with at most one letter added, dropped, changed or swapped with its neighbor.
func oneSlipApart(a, b string) bool {
	if len(a) > len(b)+4 {
		return false
	}
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[:i]+a[i+1:i+2]+a[i:i+1]+a[i+2:] == b {
			return true
		}
	}
	return levenshtein.ComputeDistance(a, b) <= 1
}

// soundsLikeStep reports whether what follows a keyword is more like a step, even a misspelled one, than like prose.
func soundsLikeStep(rest string) bool {
	return strings.ContainsAny(rest, `"“”`) || startsLikeStep(rest)
}

func startsLikeStep(rest string) bool {
	folded := text.Fold(rest)
	return strings.HasPrefix(folded, "alice") || strings.HasPrefix(folded, "bob") || isPhrase(rest)
}

func isPhrase(step string) bool { return step != "" && lang.IsPhrase(cutComment(step)) }
