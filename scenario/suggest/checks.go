package suggest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/play"
)

// A catch is a scenario that passes with the card, and kills some mutants.
type catch struct {
	*tape
	checks   []contrast
	question Question
	played   Answer
	compiled *play.Compiled
	kills    []*quarry
}

// A point is where a check stands, and what it is about.
type point struct {
	stop int
	topic
}

func (c *contrast) point() point { return point{c.stop, c.topic} }

// conclude gives a tape the fewest checks that tell these mutants, and any others that are left, from the card. It returns
// nil if that catches none.
func (h *hunt) conclude(t *tape, shown []*quarry) *catch {
	if t = h.withoutLuck(t); t == nil {
		return nil
	}
	var sought []*quarry
	var contrasts [][]contrast
	for _, q := range h.left {
		found := slices.DeleteFunc(h.contrasts(t, q, 0), func(c contrast) bool { return t.lucky[c.point()] })
		if !slices.Contains(shown, q) {
			found = slices.DeleteFunc(found, func(c contrast) bool { return c.cost > fair })
		}
		if len(found) > 0 {
			sought, contrasts = append(sought, q), append(contrasts, found)
		}
	}
	const mostTries = 8
	var best *catch
	for range mostTries {
		c := &catch{tape: t, checks: cover(contrasts)}
		if len(c.checks) == 0 {
			break
		}
		if failed := h.verify(c); c.compiled == nil {
			if failed == nil {
				break
			}
			for i := range contrasts {
				contrasts[i] = slices.DeleteFunc(contrasts[i], func(other contrast) bool { return other.point() == failed.point() })
			}
			continue
		}
		for i, q := range sought {
			if h.judge.Kills(q.Mutant, c.compiled) {
				c.kills = append(c.kills, q)
			} else {
				contrasts[i] = slices.DeleteFunc(contrasts[i], c.has)
			}
		}
		if len(c.kills) > 0 && (best == nil || len(c.kills) >= len(best.kills)) {
			best = c
		}
		if slices.EqualFunc(c.checks, cover(contrasts), func(a, b contrast) bool { return a.point() == b.point() }) {
			break
		}
	}
	return best
}

func (c *catch) has(other contrast) bool {
	return slices.ContainsFunc(c.checks, func(check contrast) bool { return check.point() == other.point() })
}

// isChecked reports whether a scenario kills a mutant, and at one of its checks.
func (h *hunt) isChecked(c *catch, q *quarry) bool {
	return slices.ContainsFunc(h.contrasts(c.tape, q, 0), c.has) && h.judge.Kills(q.Mutant, c.compiled)
}

// cover picks few and cheap checks, so that each list of contrasts has one. They are in the order of their stops.
func cover(contrasts [][]contrast) (checks []contrast) {
	open := slices.DeleteFunc(slices.Clone(contrasts), func(list []contrast) bool { return len(list) == 0 })
	for len(open) > 0 {
		catches := map[point]int{}
		for _, list := range open {
			counted := map[point]bool{}
			for _, c := range list {
				if !counted[c.point()] && c.cost <= max(cheapest(list), fair) {
					counted[c.point()] = true
					catches[c.point()]++
				}
			}
		}
		best := slices.MaxFunc(slices.Concat(open...), func(a, b contrast) int {
			return cmp.Or(cmp.Compare(catches[a.point()]*(b.cost+2), catches[b.point()]*(a.cost+2)), cmp.Compare(b.stop, a.stop),
				cmp.Compare(min(len(a.wrong.text), 1), min(len(b.wrong.text), 1)))
		})
		checks = append(checks, best)
		open = slices.DeleteFunc(open, func(list []contrast) bool {
			return slices.ContainsFunc(list, func(c contrast) bool { return c.point() == best.point() })
		})
	}
	slices.SortStableFunc(checks, func(a, b contrast) int {
		return cmp.Or(cmp.Compare(a.stop, b.stop), cmp.Compare(min(a.kind, ableKind), min(b.kind, ableKind))) // who is asked comes first
	})
	return checks
}

// otherSeeds is how many other shuffles a check must hold with, since nobody could say what comes of one.
const otherSeeds = 7

// finalSeeds is how many seeds a finished question must hold for, which finds the checks that only a rare shuffle breaks.
const finalSeeds = 100

// shuffleSeeds takes its place after a shuffle, where one card among 21 comes to the top in none of 100 seeds once in 130 times.
const shuffleSeeds = 300

// workOfLine is about what it takes to compile and play one step, in a game whose Requests aren't counted.
const workOfLine = 200

// workOfRefusal is about what it takes to refuse a step, which may search the whole pool for a name like its own.
const workOfRefusal = 50_000

// withoutLuck returns the tape as far as it plays with any seed, and marks what depends on the seed or on which lands pay.
func (h *hunt) withoutLuck(t *tape) *tape {
	steady := *t
	steady.lucky = map[point]bool{}
	for seed := 1; seed <= otherSeeds && t.usesChance; seed++ {
		other := h.record(steady.script, seed)
		if other == nil {
			return nil
		}
		steady.steps, steady.sights = other.steps, steady.sights[:len(other.sights)]
		steady.markLucky(other)
	}
	for _, pos := range t.landOrders() {
		if other := h.record(script{pos, steady.steps}, 0); other != nil {
			steady.markLucky(other)
		}
	}
	return &steady
}

// withPayments returns the tape with its steps saying which lands pay, or as it is if that doesn't play.
func (h *hunt) withPayments(t *tape) *tape {
	s := t.clone()
	for i, step := range s.steps {
		who, deed, _ := deedOf(step)
		if !strings.HasPrefix(deed, "cast ") && !strings.HasPrefix(deed, "activate ") || strings.Contains(deed, payingWith) {
			continue
		}
		var lands []string
		for kind, name := range def.BasicLandNames {
			more := t.sights[i+1].tapped[who][kind] - t.sights[i].tapped[who][kind]
			lands = append(lands, slices.Repeat([]string{text.Quote(name)}, max(more, 0))...)
		}
		if len(lands) > 0 {
			s.steps[i] += payingWith + list(lands)
		}
	}
	if paid := h.record(s, 0); paid != nil && len(paid.steps) == len(s.steps) {
		return paid
	}
	return t
}

const payingWith = " paying with "

// markLucky notes where another game from the same steps differs.
func (t *tape) markLucky(other *tape) {
	for stop := range other.sights {
		for _, c := range t.sights[stop].contrasts(&other.sights[stop], stop, "") {
			t.lucky[c.point()] = true
		}
	}
}

// verify words a catch as a question, and plays that with the card's own outcomes. If it doesn't pass, compiled stays nil,
// and the result is the check to blame, if there is one.
func (h *hunt) verify(c *catch) *contrast {
	last := c.checks[len(c.checks)-1].stop
	for _, f := range c.sights[last].facts {
		if loss := (contrast{stop: last, topic: f.topic, right: f.value}); f.kind == lostKind && !c.has(loss) {
			c.checks = append(c.checks, loss)
		}
	}
	checks := c.checks
	for _, step := range c.givens() {
		c.question.Lines = append(c.question.Lines, Line{Kind: lang.Given, Outcomes: []string{step}})
	}
	at := map[int]*contrast{}
	for stop := 0; stop <= last; stop++ {
		for ; len(checks) > 0 && checks[0].stop == stop; checks = checks[1:] {
			outcomes := checks[0].outcomes(checks[0].right, checks[0].wrong, h.dice)
			at[len(c.question.Lines)] = &checks[0]
			c.question.Lines = append(c.question.Lines, Line{Kind: lang.Then, Outcomes: outcomes})
			c.played = append(c.played, slices.Index(outcomes, checks[0].say(checks[0].right)))
		}
		if stop < last {
			c.question.Lines = append(c.question.Lines, Line{Kind: lang.When, Outcomes: []string{c.steps[stop]}})
		}
	}
	compiled, failure := playAnswered(h.env, &h.run, c.question.steps(c.played))
	if failure != nil && c.sights[last].busy && failure.Class == play.BadScenario {
		// What is still under way must be seen to be.
		c.question.Lines = append(c.question.Lines, Line{Kind: lang.Then, Outcomes: []string{c.sights[last].waiting}})
		compiled, failure = playAnswered(h.env, &h.run, c.question.steps(c.played))
	}
	if failure != nil {
		if compiled == nil {
			h.work += workOfRefusal
		}
		return at[failure.Step]
	}
	seeds := finalSeeds
	if c.looksAfterShuffle() {
		seeds = shuffleSeeds
	}
	for seed := otherSeeds + 1; c.usesChance && seed <= seeds; seed++ {
		h.work += len(c.question.Lines) * workOfLine
		seeded := play.Step{Kind: lang.Given, Text: fmt.Sprintf("the seed is %d", seed)}
		if _, failure := playAnswered(h.env, &h.run, append([]play.Step{seeded}, compiled.Scenario().Steps...)); failure != nil {
			return at[failure.Step-1]
		}
	}
	c.compiled = compiled
	return nil
}

// looksAfterShuffle reports whether a library is shuffled, and a check is then about a card that it may have given up.
func (c *catch) looksAfterShuffle() bool {
	return slices.ContainsFunc(c.checks, func(check contrast) bool {
		ofCards := check.kind == topKind || check.kind == seenKind || check.kind == heldKind && check.right.n == 0 && check.zone != def.Battlefield
		return ofCards && slices.ContainsFunc(c.sights[check.stop].facts, func(f fact) bool { return f.kind == shuffledKind })
	})
}

// causes is what a "cannot" may have to add, where it would otherwise be refused as beside the point.
var causes = [...]string{"cost", "timing", "target", "restriction"}

// playAnswered compiles and plays some steps. Where a "cannot" holds only with its cause, it adds that to the step.
func playAnswered(env *play.Env, run *play.Run, steps []play.Step) (*play.Compiled, *play.Failure) {
	attempt := func() (*play.Compiled, *play.Failure) {
		compiled, err := play.Compile(env, &play.Scenario{Steps: slices.Clone(steps)})
		if failure, ok := err.(*play.Failure); ok { //nolint:errorlint // its errors are exactly these
			return nil, failure
		}
		return compiled, run.Play(compiled, play.Options{Quiet: true})
	}
	compiled, failure := attempt()
	for failure != nil {
		at, first := failure.Step, failure
		said := steps[at].Text
		if _, deed, _ := strings.Cut(said, " "); !strings.HasPrefix(deed, "cannot ") || strings.Contains(deed, " because of ") {
			break
		}
		for i := 0; failure != nil && failure.Step == at; i++ {
			if i == len(causes) {
				steps[at].Text = said
				return nil, first
			}
			steps[at].Text = said + " because of " + causes[i]
			compiled, failure = attempt()
		}
	}
	return compiled, failure
}

// present leaves out of a catch whose the objects are, wherever a name says enough by itself.
func (h *hunt) present(c *catch) Scenario {
	s := Scenario{Question: c.question, Played: c.played, settled: c.compiled.Scenario().Steps}
	for _, q := range c.kills {
		s.Kills = append(s.Kills, q.ID)
	}
	var edits []func(string) string
	for _, one := range c.pieces {
		if twin := func(other piece) bool { return other.name == one.name && other.label != one.label }; !slices.ContainsFunc(c.pieces, twin) {
			edits = append(edits, withoutWhose(one.name))
		}
	}
	edits = append(edits, withoutZone, brief)
	all := func(step string) string {
		for _, edit := range edits {
			step = edit(step)
		}
		return step
	}
	if !h.reword(&s, c, all) {
		for _, edit := range edits {
			h.reword(&s, c, edit)
		}
	}
	return s
}

func withoutWhose(name string) func(string) string {
	name = text.Quote(name)
	return func(step string) string {
		for _, p := range players {
			step = strings.ReplaceAll(step, p+"'s "+name, name)
		}
		return step
	}
}

// withoutZone leaves out of an answer where its cards are, as its Request says that.
func withoutZone(step string) string {
	if !strings.Contains(step, ` answers "`) {
		return step
	}
	return strings.NewReplacer(`" in library`, `"`, `" in hand`, `"`).Replace(step)
}

// reword edits each step of a scenario, if it then still passes and kills as much.
func (h *hunt) reword(s *Scenario, c *catch, edit func(step string) string) bool {
	reworded, changed := Question{Lines: slices.Clone(s.Lines)}, false
	for i := range reworded.Lines {
		line := &reworded.Lines[i]
		line.Outcomes = slices.Clone(line.Outcomes)
		for n, old := range line.Outcomes {
			line.Outcomes[n] = edit(old)
			changed = changed || line.Outcomes[n] != old
		}
	}
	if !changed {
		return true
	}
	compiled, failure := playAnswered(h.env, &h.run, reworded.steps(s.Played))
	if failure != nil || slices.ContainsFunc(c.kills, func(q *quarry) bool { return !h.judge.Kills(q.Mutant, compiled) }) {
		return false
	}
	s.Question, s.settled = reworded, compiled.Scenario().Steps
	return true
}
