package main

import (
	"bufio"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/suggest"
)

// An interview puts questions to the author.
type interview struct {
	*promotion
	ctx   context.Context
	lines chan string // closed when the input ends
	shown []string    // the cards whose text has been printed
	ended bool
}

// ask puts the questions for each card's survivors at the terminal, and saves each scenario that the engine agrees with.
func (p *promotion) ask(ctx context.Context) error {
	proofs, err := p.prove(ctx)
	if err != nil {
		return err
	}
	var found []suggest.Suggestion
	err = p.search(ctx, proofs, false, suggest.FullEffort, func(s *suggest.Suggestion) error {
		found = append(found, *s)
		return nil
	})
	if err != nil {
		return err
	}
	in := &interview{promotion: p, ctx: ctx, lines: make(chan string)}
	go in.listen()
	for i := range found {
		e, _ := p.prover.Auditor.Pool.Find(found[i].Card.Name())
		if err := in.askAbout(e, found[i].Scenarios); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// listen reads apart from the questions, so that an interrupt needn't wait for a line.
func (in *interview) listen() {
	defer close(in.lines)
	for scanner := bufio.NewScanner(in.stdin); scanner.Scan(); {
		select {
		case in.lines <- text.Plain(scanner.Text()):
		case <-in.ctx.Done():
			return
		}
	}
}

func (in *interview) say(format string, args ...any) {
	fmt.Fprint(in.stdout, diag.Printable(fmt.Sprintf(format, args...)))
}

func (in *interview) prompt(format string, args ...any) (line string) {
	if in.ended {
		return ""
	}
	in.say(format, args...)
	open := false
	select {
	case line, open = <-in.lines:
	case <-in.ctx.Done():
	}
	if in.ended = !open; in.ended || !isTerminal(in.stdout) {
		in.say("\n")
	}
	return line
}

func (in *interview) askAbout(e *cards.Entry, scenarios []suggest.Scenario) error {
	if len(scenarios) > 0 && len(in.shown) == 0 {
		in.say("Answer from the printed text and the rules. Type a letter, x if no outcome is right, ? for how scenarios are played, or nothing to skip.\n")
	}
	var file string
	for i := range scenarios {
		item := &suggest.Item{Question: scenarios[i].Question}
		if !in.ended {
			in.introduce(e, item, i+1, len(scenarios))
			item.Answer = in.answer(&item.Question)
		}
		saved, err := in.grade(e, item)
		if err != nil {
			return err
		}
		if saved != "" {
			file = saved
		}
	}
	if file != "" {
		in.say("\nwrote %s\n", file)
	}
	return nil
}

// introduce prints the card's text, and that of the other cards which the question is the first to name.
func (in *interview) introduce(e *cards.Entry, item *suggest.Item, number, total int) {
	printed := printedLines(in.prover.Auditor, e.Name)
	if printed == "" {
		printed = e.Name + "\n(" + noTextFor(e.Name) + ")\n"
	}
	in.say("\nQuestion %d of %d\n", number, total)
	for line := range strings.Lines(printed) {
		in.say("  | %s", line)
	}
	in.shown = append(in.shown, e.Names()...)
	for _, name := range item.Names() {
		if line := suggest.OneLine(printedLines(in.prover.Auditor, name)); line != "" && !slices.Contains(in.shown, name) {
			in.shown = append(in.shown, name)
			in.say("  + %s\n", line)
		}
	}
}

// answer shows a question's steps up to each check, and asks for that. It returns nil if one is skipped.
func (in *interview) answer(q *suggest.Question) (answer suggest.Answer) {
	steps := slices.Collect(strings.Lines(q.String()))
	for i, l := range q.Lines {
		if in.say("    %s", steps[i]); !l.Open() {
			continue
		}
		for check := (suggest.Question{Lines: q.Lines[i : i+1]}); ; {
			typed := in.prompt("a-%c or x> ", 'a'+len(l.Outcomes)-1)
			if typed == "" {
				return nil
			}
			if outcome, err := check.ParseAnswer(typed); err == nil {
				answer = append(answer, outcome...)
				break
			}
			if typed == "?" {
				in.say("%s", suggest.Conventions)
			}
		}
	}
	return answer
}

// grade saves an answered question as proof or, if the engine disagrees and the author wants it, as a known bug.
func (in *interview) grade(e *cards.Entry, item *suggest.Item) (file string, err error) {
	if item.Answer == nil {
		in.tally.unanswered++
		return "", nil
	}
	grade := suggest.NewGrader(in.prover.Auditor.Pool).Grade(&item.Question, item.Answer)
	if len(grade.Disagreements) == 0 {
		return in.save(e, []suggest.Settled{grade.Scenario})
	}
	in.tally.disagreed++
	in.say("The engine disagrees, so this proves nothing: %s.\nEither the block or the engine is wrong, or the answer is.\n", strings.Join(grade.Disagreements, "; "))
	if grade.Scenario != nil && strings.HasPrefix(strings.ToLower(in.prompt("Save your answer as a @known-bug? [y/N] ")), "y") {
		return in.save(e, []suggest.Settled{grade.Scenario}, suggest.KnownBugTag)
	}
	return "", nil
}
