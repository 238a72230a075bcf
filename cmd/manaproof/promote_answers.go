package main

import (
	"fmt"
	"strings"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/suggest"
)

// A tally counts what became of some questions.
type tally struct{ agreed, disagreed, unanswered int }

// An answeredPage is a card's questions in a file.
type answeredPage struct {
	suggest.Page
	file  string
	entry *cards.Entry
}

// takeAnswers saves the scenarios whose answers the engine agrees with, and reports the others. If any file has a fault, nothing is saved.
func (p *promotion) takeAnswers(files []string) error {
	pages, err := p.readSheets(files)
	if err != nil {
		return err
	}
	var questions []*suggest.Question
	for _, page := range pages {
		for i := range page.Items {
			questions = append(questions, &page.Items[i].Question)
		}
	}
	grader := suggest.NewGrader(p.prover.Auditor.Pool, questions...)
	for _, page := range pages {
		var agreed []suggest.Settled
		for _, item := range page.Items {
			if item.Answer == nil {
				p.tally.unanswered++
			} else if grade := grader.Grade(&item.Question, item.Answer); len(grade.Disagreements) == 0 {
				agreed = append(agreed, grade.Scenario)
			} else {
				p.disagree(diag.New(page.file, item.Line, "%s, question %d", page.entry.Name, item.Number).Error(), page.entry, &item, grade)
			}
		}
		if _, err := p.save(page.entry, agreed); err != nil {
			return err
		}
		p.add(page.entry)
	}
	p.several = len(p.entries) > 1
	return nil
}

func (p *promotion) readSheets(files []string) (pages []answeredPage, err error) {
	var faults diag.List
	for _, file := range files {
		content, err := text.ReadFile(file, text.MaxSize)
		if err != nil {
			return nil, err
		}
		sheet, err := suggest.ParseSheet(file, content)
		faults.Append(err)
		for _, page := range sheet.Pages {
			e, err := p.prover.Auditor.Pool.Lookup(page.Card)
			if err != nil {
				faults.Add(file, page.Line, "%v", err)
			}
			pages = append(pages, answeredPage{page, file, e})
		}
	}
	return pages, faults.Err()
}

// disagree reports an answer that is not the engine's, with its scenario as a known bug.
func (p *promotion) disagree(title string, e *cards.Entry, item *suggest.Item, grade suggest.Grade) {
	p.tally.disagreed++
	var b strings.Builder
	fmt.Fprintf(&b, "%s: the engine disagrees, so nothing is saved\n", title)
	for _, line := range grade.Disagreements {
		fmt.Fprintf(&b, "  %s\n", line)
	}
	if item.Remark != "" {
		fmt.Fprintf(&b, "  The answer's remark: %s\n", item.Remark)
	}
	shown := item.String()
	if grade.Scenario != nil {
		_, shown, _ = strings.Cut(suggest.Append("", e.Name, []suggest.Settled{grade.Scenario}, suggest.KnownBugTag), "\n\n")
		shown = "If the block or the engine is wrong, and not the answer, this records it:\n" + shown
	}
	for line := range strings.Lines(shown) {
		b.WriteString("  " + line)
	}
	fmt.Fprintln(p.stdout, diag.Printable(b.String()))
}

// save adds scenarios to the card's file of answered ones, and returns its path.
func (p *promotion) save(e *cards.Entry, scenarios []suggest.Settled, tags ...string) (string, error) {
	if len(scenarios) == 0 {
		return "", nil
	}
	if len(tags) == 0 {
		p.tally.agreed += len(scenarios)
	}
	if tags = append(tags, suggest.AnsweredTag); p.byModel {
		tags = append(tags, suggest.ModelTag)
	}
	file := suggest.FileFor(p.prover.Auditor, e)
	err := account.Edit(".", file, func(old string) (string, error) { return suggest.Append(old, e.Name, scenarios, tags...), nil })
	p.prover.Workspace = scenario.Open(".") // its features folder may be new
	return file, err
}

func (t tally) String() string {
	return fmt.Sprintf("%s: %d agreed, %d disagreed, %d unanswered", text.Count(t.agreed+t.disagreed+t.unanswered, "question"), t.agreed, t.disagreed, t.unanswered)
}
