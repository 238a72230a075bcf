package suggest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// Conventions is what someone who answers must know of how scenarios are played.
const Conventions = `Unless a scenario says otherwise, it is Alice's precombat main phase and she has priority. Each player has 20 life, an empty hand,
no permanents, and a library of 20 "Filler" (a colorless sorcery without cost or text) below any cards that are put on top.
What Given places has been there since before the turn: nothing entered or triggered, and it has only the counters stated and printed loyalty.
Costs are paid by tapping lands. "ability N of" counts a card's activated abilities in printed order, mana and keyword ones included.
A spell or a trigger stays on the stack until a step resolves it or plays on. "the stack resolves" passes until the stack is empty.
"the game advances" goes to the first priority of the next such step: on the way everything resolves, players untap and draw, and nobody attacks.
That step's own triggers are then on the stack, unresolved. An attack or a block stops before damage, which "combat ends" deals.
Play stops at each real choice ("is asked"); after its answer, the step that was under way goes on to its end.
A choice with only one legal answer is made without asking,
and so is a "may" that is impossible; one that is only pointless is asked. A search looks at every card of its zone.
A player who has found a card "was asked" "search", even if there was only one to find.
"can" asks whether the action is legal and affordable now, as written, and takes nothing. "triggered" counts all of a card's triggers so far.
A "scry" answer names the cards for the bottom, a "surveil" answer those for the graveyard, and "order-triggers" the first to resolve first.
`

const instructions = `Answer from the printed text and the rules alone. Each [a: … | b: …] is a check, judged at its own place in the scenario.
After ANSWER N: write one letter for each check, in order. Write x for a check whose outcomes are all wrong, and a single x if the
steps can't be played as written. An ANSWER line may also be added at the end of the file, and "--" starts a remark.
`

// A Sheet is the questions for some cards, as a file holds them.
type Sheet struct {
	Pages []Page
}

// A Page is the questions for one card.
type Page struct {
	Card  string
	Line  int
	Items []Item
}

// An Item is a question of a sheet, with its answer if it has one.
type Item struct {
	Question
	Number, Line int
	Answer       Answer
	Remark       string
}

// Add gives a sheet a page with a suggestion's questions, and nothing else of it.
func (s *Sheet) Add(found *Suggestion) {
	page, number := Page{Card: found.Card.Name()}, s.Questions()
	for i := range found.Scenarios {
		page.Items = append(page.Items, Item{Question: found.Scenarios[i].Question, Number: number + i + 1})
	}
	if len(page.Items) > 0 {
		s.Pages = append(s.Pages, page)
	}
}

// Questions is how many the sheet has.
func (s *Sheet) Questions() (n int) {
	for _, page := range s.Pages {
		n += len(page.Items)
	}
	return n
}

// Names lists what the Given steps of a question quote.
func (q *Question) Names() (names []string) {
	for _, l := range q.Lines {
		for _, word := range splitWords(l.Outcomes[0]) {
			if name, err := strconv.Unquote(strings.TrimSuffix(word, ",")); err == nil && l.Kind == lang.Given && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Write writes a sheet without answers. Printed gives a card's printed lines, or "" if they are not at hand.
func (s *Sheet) Write(printed func(name string) string) string {
	var b strings.Builder
	comment := func(prefix, lines string) {
		for line := range strings.Lines(lines) {
			b.WriteString(prefix + strings.TrimSuffix(line, "\n") + "\n")
		}
	}
	comment("# ", instructions+Conventions)
	props := map[string]bool{}
	for _, page := range s.Pages {
		for _, item := range page.Items {
			for _, name := range item.Names() {
				props[name] = props[name] || !slices.Contains(strings.Split(page.Card, " // "), name) && name != page.Card
			}
		}
	}
	b.WriteString("\n# The other cards:\n")
	for _, name := range slices.Sorted(maps.Keys(props)) {
		if props[name] {
			comment("| ", OneLine(printed(name)))
		}
	}
	for _, page := range s.Pages {
		fmt.Fprintf(&b, "\nCARD %s\n", page.Card)
		comment("| ", printed(page.Card))
		for _, item := range page.Items {
			fmt.Fprintf(&b, "\nQUESTION %d\n%sANSWER %[1]d:\n", item.Number, item.Question)
		}
	}
	return b.String()
}

// OneLine joins a card's printed lines.
func OneLine(printed string) string {
	return strings.ReplaceAll(strings.TrimSpace(printed), "\n", " / ")
}

// A sheetReader takes a sheet line by line.
type sheetReader struct {
	Sheet
	file    string
	line    int
	source  string
	open    *Item // the question whose steps are being read
	answers []writtenAnswer
	faults  diag.List
}

type writtenAnswer struct {
	number, line            int
	letters, remark, source string
}

// ParseSheet reads the decoded text of a sheet. It reports every fault, with its line.
func ParseSheet(file, content string) (*Sheet, error) {
	r := &sheetReader{file: file}
	for source := range strings.Lines(content) {
		r.line, r.source = r.line+1, strings.TrimSuffix(source, "\n")
		if line := text.Plain(source); line != "" && line[0] != '#' && line[0] != '|' {
			r.read(line)
		}
	}
	r.attachAnswers()
	if len(r.Pages) == 0 && len(r.faults) == 0 {
		r.faults.Add(file, 0, "it has no questions").Note("`manaproof suggest --questions` writes such a file.")
	}
	r.faults.Sort()
	return &r.Sheet, r.faults.Err()
}

func (r *sheetReader) fault(format string, args ...any) {
	r.faults.Add(r.file, r.line, format, args...).WithSource(r.source)
}

func (r *sheetReader) read(line string) {
	word, rest, _ := strings.Cut(line, " ")
	switch word = strings.ToLower(word); word {
	case "card":
		r.Pages, r.open = append(r.Pages, Page{Card: rest, Line: r.line}), nil
	case "question":
		number, err := strconv.Atoi(rest)
		if r.open = nil; err != nil || len(r.Pages) == 0 {
			r.fault("a question has a number, and follows its CARD line")
			return
		}
		page := &r.Pages[len(r.Pages)-1]
		page.Items = append(page.Items, Item{Number: number, Line: r.line})
		r.open = &page.Items[len(page.Items)-1]
	case "answer":
		r.open = nil
		r.readAnswer(rest)
	case "given", "when", "then", "and":
		r.readStep(word, rest)
	default:
		r.fault("this is no CARD, QUESTION or ANSWER line, and no step")
	}
}

func (r *sheetReader) readStep(keyword, rest string) {
	outcomes, ok := ParseOutcomes(rest)
	if r.open == nil || keyword == "and" && len(r.open.Lines) == 0 {
		r.fault("this step is not part of a question")
		return
	}
	l := Line{Kind: map[string]lang.Kind{"given": lang.Given, "when": lang.When, "then": lang.Then}[keyword], Outcomes: outcomes}
	if keyword == "and" {
		l.Kind = r.open.Lines[len(r.open.Lines)-1].Kind
	}
	if !ok || l.Open() && l.Kind != lang.Then {
		r.fault("the outcomes of a check are written [a: … | b: …], and only under Then")
		return
	}
	r.open.Lines = append(r.open.Lines, l)
}

func (r *sheetReader) readAnswer(rest string) {
	digits, rest, _ := strings.Cut(rest, ":")
	number, err := strconv.Atoi(strings.TrimSpace(digits))
	if err != nil {
		r.fault("an answer is written `ANSWER 12: a c`")
		return
	}
	letters, remark, _ := strings.Cut(rest, "--")
	if letters = strings.TrimSpace(letters); letters != "" {
		r.answers = append(r.answers, writtenAnswer{number, r.line, letters, strings.TrimSpace(remark), r.source})
	}
}

func (r *sheetReader) attachAnswers() {
	items := map[int]*Item{}
	for _, page := range r.Pages {
		for i := range page.Items {
			item := &page.Items[i]
			if items[item.Number] != nil {
				r.faults.Add(r.file, item.Line, "there is already a question %d, on line %d", item.Number, items[item.Number].Line)
			} else if len(item.Checks()) == 0 {
				r.faults.Add(r.file, item.Line, "question %d has no check to answer", item.Number)
			}
			items[item.Number] = item
		}
	}
	for _, written := range r.answers {
		r.line, r.source = written.line, written.source
		item := items[written.number]
		if item == nil {
			r.fault("there is no question %d", written.number)
			continue
		}
		switch answer, err := item.ParseAnswer(written.letters); {
		case err != nil:
			r.fault("question %d: %v", item.Number, err)
		case item.Answer != nil && !slices.Equal(item.Answer, answer):
			r.fault("question %d already has another answer", item.Number)
		default:
			item.Answer, item.Remark = answer, written.remark
		}
	}
}

// IsUnanswered reports whether a file is a sheet without any answer.
func IsUnanswered(content string) bool {
	sheet, err := ParseSheet("", content)
	return err == nil && !slices.ContainsFunc(sheet.Pages, func(page Page) bool {
		return slices.ContainsFunc(page.Items, func(item Item) bool { return item.Answer != nil })
	})
}
