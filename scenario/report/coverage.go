package report

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/rules"
	"github.com/manaproof/manaproof/scenario"
)

// coverage is which rules a passing scenario shows.
type coverage struct {
	count
	Chapters []chapter
	Unknown  []string // the @cr: tags that name no rule
}

type count struct{ Covered, Total int }

// Rest is how many rules no scenario shows.
func (c count) Rest() int { return c.Total - c.Covered }

func (c *count) add(covered bool) {
	if c.Total++; covered {
		c.Covered++
	}
}

type chapter struct {
	count
	Number   rules.Number
	Subject  string
	Sections []*section
}

type section struct {
	count
	Number string
	Rules  []rule
}

type rule struct {
	Number    rules.Number
	Short     string // without its section
	Scenarios int
}

// subjects says what each chapter is about, since a report holds nothing from the rules' own text.
var subjects = map[rules.Number]string{
	"1": "The basics", "2": "What a card prints", "3": "The types of card", "4": "Where objects can be", "5": "Phases and steps",
	"6": "Casting, abilities and effects", "7": "Keywords and special cases", "8": "More than two players", "9": "Other formats",
}

func newCoverage(lock *rules.Lock, scenarios *scenarioList) *coverage {
	var shown []string
	times := map[rules.Number]int{}
	for _, page := range scenarios.Pages {
		for _, s := range page.Outcomes {
			if s.Verdict != scenario.Passed.String() {
				continue
			}
			shown = append(shown, s.cites...)
			for _, tag := range s.cites {
				n, _ := rules.ParseNumber(tag)
				times[n]++
			}
		}
	}
	chapters, unknown := rules.Coverage(lock, nil, shown)
	all := &coverage{Unknown: unknown}
	for _, from := range chapters {
		c, in := chapter{Number: from.Number, Subject: subjects[from.Number]}, &section{}
		numbers := slices.Concat(from.Covered, from.Uncovered)
		slices.SortFunc(numbers, rules.Number.Compare)
		for _, n := range numbers {
			number, short, _ := strings.Cut(string(n), ".")
			if in.Number != number {
				in = &section{Number: number}
				c.Sections = append(c.Sections, in)
			}
			in.Rules = append(in.Rules, rule{n, short, times[n]})
			for _, counted := range []*count{&in.count, &c.count, &all.count} {
				counted.add(times[n] > 0)
			}
		}
		all.Chapters = append(all.Chapters, c)
	}
	return all
}
