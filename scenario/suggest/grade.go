package suggest

import (
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/scenario/play"
)

// A Grader holds answers to the engine. It is for one goroutine.
type Grader struct {
	env *play.Env
	run play.Run
}

// NewGrader returns a Grader for a pool. The questions that it is to grade only save it time.
func NewGrader(pool *cards.Pool, questions ...*Question) *Grader {
	var names []string
	for _, q := range questions {
		names = append(names, q.Names()...)
	}
	return &Grader{env: newEnv(pool, names)}
}

// A Grade is what comes of an answer.
type Grade struct {
	// Scenario has the answer's outcomes. It is nil if the answer has a None.
	Scenario Settled
	// Disagreements says where the engine differs. Without any, the scenario passes.
	Disagreements []string
}

// Grade plays a question with an answer.
func (g *Grader) Grade(q *Question, a Answer) (grade Grade) {
	var failure *play.Failure
	if !slices.Contains(a, None) {
		grade.Scenario = q.steps(a)
		if _, failure = playAnswered(g.env, &g.run, grade.Scenario); failure == nil {
			return grade
		}
	}
	var held []play.Step
	for _, l := range q.Lines {
		if !l.Open() {
			held = append(held, play.Step{Kind: l.Kind, Text: l.Outcomes[0]})
			continue
		}
		said, played := a[0], g.holding(held, &l)
		if a = a[1:]; said != played {
			grade.Disagreements = append(grade.Disagreements, fmt.Sprintf("the answer is %s, and the engine's is %s", l.quote(said), l.quote(played)))
		}
		if played != None {
			held = append(held, play.Step{Kind: l.Kind, Text: l.Outcomes[played]})
		}
	}
	switch {
	case len(grade.Disagreements) > 0:
	case failure != nil:
		grade.Disagreements = []string{fmt.Sprintf("the scenario fails at `%s`: %s", grade.Scenario[failure.Step].Text, failure.Message)}
	default:
		grade.Disagreements = []string{"no outcome is right, by the answer and by the engine: ask for new questions"}
	}
	return grade
}

// holding finds the outcome of a check that holds after some steps, or None.
func (g *Grader) holding(before []play.Step, check *Line) int {
	return slices.IndexFunc(check.Outcomes, func(outcome string) bool {
		steps := append(slices.Clip(before), play.Step{Kind: check.Kind, Text: outcome})
		compiled, failure := playAnswered(g.env, &g.run, steps)
		if failure == nil || compiled == nil {
			return failure == nil
		}
		// What is left under way at the end is no fault of the check.
		g.run.Start(compiled, play.Options{Quiet: true})
		for i := range steps {
			if g.run.Step(i) != nil {
				return false
			}
		}
		return true
	})
}

func (l *Line) quote(outcome int) string {
	if outcome == None {
		return "none of `" + l.String() + "`"
	}
	return "`" + l.Outcomes[outcome] + "`"
}
