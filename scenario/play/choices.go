package play

import (
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/lang"
)

// readChoices reads the lines of a saved log in a doc string.
func (c *compiler) readChoices(s *step, doc *DocString) {
	c.ordering = true
	for i, line := range strings.Split(doc.Text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		a, err := gamelog.ParseAction(line)
		if err != nil {
			c.failWith(diag.New(c.scenario.File, doc.Line+i, "%w", err).WithSource(line), s.index)
			return
		}
		s.choices = append(s.choices, a)
	}
	if len(s.choices) == 0 {
		c.fail(faultf(BadScenario, lang.Span{}, "the doc string holds no choice"), s.index)
	}
}

// makeChoices answers each Request from the step's lines alone, and stops at the first real choice after them.
func (g *game) makeChoices(s *step) *fault {
	g.goal, g.action = goal{}, action{}
	for i := 0; ; i++ {
		for g.req != nil && g.req.Reason != engine.Priority && g.req.Forced() {
			if f := g.takeFirst(); f != nil {
				return f
			}
		}
		if i == len(s.choices) {
			return nil
		}
		var f *fault
		if a := s.choices[i]; a.Reason == 0 {
			f = g.concede(a.Player)
		} else if choice, err := engine.ChoiceOf(g.s, g.db, a); err != nil {
			f = faultf(Refused, lang.Span{}, "choice %d, %s, can't be made", i+1, gamelog.FormatAction(a)).notef("%v", err)
		} else {
			f = g.advance(choice)
		}
		if f != nil {
			return f
		}
	}
}
