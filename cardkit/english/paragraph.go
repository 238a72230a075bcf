package english

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/manaproof/manaproof/cardkit/english/parser"
	"github.com/manaproof/manaproof/cardkit/oracle"
)

// A paragraph is a line of a text box with the bulleted lines below it, cut into tokens.
type paragraph struct {
	source string   // without reminder text
	words  []string // each token in lower case; a run of mana symbols is one token
	spans  []span
	face   *face
}

// A span is where a token stands in the source, in bytes.
type span struct{ start, end int }

// Words is for the parser.
func (in *paragraph) Words() []string { return in.words }

// Scan is for the parser.
func (in *paragraph) Scan(c *parser.Category, at int) int { return grammar().scanners[c.Index](in, at) }

// written returns tokens as they are printed.
func (in *paragraph) written(from, to int) string {
	return in.source[in.spans[from].start:in.spans[to-1].end]
}

func (in *paragraph) capitalized(at int) bool {
	if at >= len(in.words) {
		return false
	}
	r, _ := utf8.DecodeRuneInString(in.written(at, at+1))
	return unicode.IsUpper(r)
}

var typography = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "−", "-", "–", "—", " -- ", " — ", " - ", " — ")

// paragraphsOf cuts up a text box.
func paragraphsOf(f *face, rules string) (all []*paragraph) {
	var sources []string
	for line := range strings.SplitSeq(typography.Replace(oracle.WithoutReminders(rules)), "\n") {
		if last := len(sources) - 1; last >= 0 && (strings.HasPrefix(line, "•") || strings.HasPrefix(line, "+ {") || strings.HasPrefix(line, "{P}") || strings.Contains(sources[last], "oll a d") && resultRow.MatchString(line)) {
			sources[last] += " " + line
		} else if line != "" {
			sources = append(sources, line)
		}
	}
	for _, source := range sources {
		in := &paragraph{source: source, face: f}
		in.tokenize()
		in.nameToken()
		all = append(all, in)
	}
	return all
}

// gerunds are the verbs of costs, which after "by" are read as they are in any other cost.
var gerunds = map[string]string{"paying": "pay", "discarding": "discard", "sacrificing": "sacrifice", "exiling": "exile", "removing": "remove", "foraging": "forage"}

func (in *paragraph) add(w string, start, end int) {
	if verb, ok := gerunds[w]; ok && len(in.words) > 0 && slices.Contains([]string{"by", "and"}, in.words[len(in.words)-1]) {
		w = verb
	}
	in.words, in.spans = append(in.words, w), append(in.spans, span{start, end})
}

// bracketedLoyalty is how a loyalty cost is written in quotes.
var bracketedLoyalty = regexp.MustCompile(`^\[[-+]?(\d+|X)\]:`)

func (in *paragraph) tokenize() {
	const spare = 6 // for punctuation
	expected := strings.Count(in.source, " ") + spare
	in.words, in.spans = make([]string, 0, expected), make([]span, 0, expected)
	quoted, inner := false, false
	for at := 0; at < len(in.source); {
		rest := in.source[at:]
		end := at + tokenLength(rest)
		switch {
		case rest[0] == ' ':
		case rest[0] == '[' && bracketedLoyalty.MatchString(rest):
			end = at + strings.IndexByte(rest, ']') + 1
			in.add(strings.ToLower(in.source[at+1:end-1]), at, end)
		case rest[0] == '"' && quoted:
			in.closeQuote(at)
		case rest[0] == '\'' && quoted && !inner && in.source[at-1] == ' ':
			inner, end = true, at+1
			in.add("“", at, end)
		case rest[0] == '\'' && inner && strings.ContainsRune(".,", rune(in.source[at-1])):
			inner = false
			in.closeQuote(at)
		case rest[0] == '"':
			in.add("“", at, end)
		default:
			in.add(strings.ToLower(in.source[at:end]), at, end)
		}
		quoted = quoted != (rest[0] == '"')
		at = end
	}
}

// nameToken reads a legendary token's name, in its own text, as "this token" (CR 201.5).
func (in *paragraph) nameToken() {
	from := slices.Index(in.words, "create") + 1
	to := from + slices.Index(in.words[from:], ",")
	if from == 0 || to <= from || !in.capitalized(from) || to+2 >= len(in.words) || in.words[to+2] != "legendary" || !slices.Contains(in.words[to:], "“") {
		return
	}
	name := slices.Clone(in.words[from:to])
	for at := to + slices.Index(in.words[to:], "“"); at+len(name) <= len(in.words) && in.words[at] != "”"; at++ {
		if end := at + len(name); slices.Equal(in.words[at:end], name) && in.capitalized(at) {
			whole := span{in.spans[at].start, in.spans[end-1].end}
			in.words, in.spans = slices.Replace(in.words, at, end, "this", "token"), slices.Replace(in.spans, at, end, whole, whole)
		}
	}
}

// closeQuote ends a quoted ability with a period of its own, and moves outside what belongs to the sentence around it.
func (in *paragraph) closeQuote(at int) {
	last := len(in.words) - 1
	mark := in.words[last]
	if mark == "," {
		in.words[last] = "."
	} else if mark != "." {
		in.add(".", at, at)
	}
	in.add("”", at, at+1)
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(in.source[at+1:], " "))
	if mark == "," || mark == "." && !unicode.IsLower(next) {
		in.add(mark, at+1, at+1)
	}
}

func tokenLength(s string) int {
	if s[0] == '{' {
		end := 0
		for end < len(s) && s[end] == '{' && strings.Contains(s[end:], "}") {
			end += strings.IndexByte(s[end:], '}') + 1
		}
		return max(end, 1)
	}
	if isPossessive(s) {
		return len("'s")
	}
	for i, r := range s {
		apostrophe := r == '\'' && i > 0 && !isPossessive(s[i:]) && startsWord(s[i+1:])
		if !apostrophe && !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("+-/*", r) {
			_, size := utf8.DecodeRuneInString(s)
			return max(i, size)
		}
	}
	return len(s)
}

func isPossessive(s string) bool { return strings.HasPrefix(s, "'s") && !startsWord(s[2:]) }

func startsWord(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return unicode.IsLetter(r)
}

// nextSentence is the words after the sentence that the phrase ends.
func (p phrase) nextSentence() []string { return p.text.words[min(p.tree.End+1, len(p.text.words)):] }

// follows reports whether a word comes later in the paragraph than the phrase, alone or as part of a bonus.
func (p phrase) follows(w string) bool {
	return slices.ContainsFunc(p.text.words[p.tree.End:], func(later string) bool {
		return later == w || strings.Contains(later, "/") && strings.Contains(later, w)
	})
}
