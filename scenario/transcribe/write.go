package transcribe

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/feature"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/play"
)

// Feature is the text of a feature file with one scenario.
type Feature struct {
	Text  string
	Steps int
	// Logged is how many of the steps are lines of a log, for want of a phrase.
	Logged int
	// Violation is what the scenario fails with, or nil if it passes.
	Violation *invariant.Violation
}

// A draft is a scenario that may not yet play as its game did.
type draft struct {
	*Scribe
	story
	game     game
	title    string
	passages []passage
	closing  []section
	goal     playing
	reached  int // the last leg that the latest run started as it should
	settled  int // the legs up to this one are known to start as they should
}

type section struct {
	keyword string
	steps   []step
}

// write says a game in steps, and repairs them until they play that very game. The closing steps follow from its end.
func (w *Scribe) write(g game, title string, checked bool, closing func(*engine.State) []section) (*Feature, error) {
	book := &notebook{Scribe: w, position: g.position}
	goal, err := w.follow(g, checked, book.note)
	if err != nil {
		return nil, err
	}
	d := &draft{Scribe: w, story: story{legs: splitLegs(book.decisions)}, game: g, title: text.Plain(title), goal: goal}
	if s := goal.end; goal.violation == nil && s.Pending() != nil {
		d.end = decision{Question: s.Pending().Question, when: now(s), active: s.Active(), height: len(s.Zone(def.Stack, 0))}
	}
	d.passages, d.closing = d.story.passages(), closing(goal.end)
	for spent := 0; ; spent += goal.cost() {
		if checked && spent > writingBudget {
			return nil, errTooLong
		}
		f, owners := d.render()
		wrong, why := d.try(f, owners)
		if why == nil {
			return f, nil
		}
		if !d.repair(wrong) {
			return nil, fmt.Errorf("the game can't be said in steps: %w", why)
		}
	}
}

// repair says a passage more plainly or, if it is as plain as can be, the last one before it that is not.
func (d *draft) repair(index int) bool {
	for index >= 0 && d.passages[index].style == logged {
		index--
	}
	if index < 0 {
		return false
	}
	p := d.passages[index]
	d.settled = min(d.reached, p.from) - 1
	plainer := []passage{d.logged(p.from)}
	if p.style == fluent {
		plainer = nil
		for i := p.from; i < p.to; i++ {
			plainer = append(plainer, d.literal(i))
		}
	}
	d.passages = slices.Replace(d.passages, index, index+1, plainer...)
	return true
}

// render also returns the passage that each step belongs to. The closing steps count with the last.
func (d *draft) render() (f *Feature, owners []int) {
	f, owners = new(Feature), []int{0}
	var played []step
	var spoken strings.Builder
	for i, p := range d.passages {
		for _, s := range p.steps {
			if spoken.WriteString(s.text); s.doc != nil && i > 0 && d.passages[i-1].style == logged && len(d.passages[i-1].steps) > 0 {
				last := &played[len(played)-1]
				last.doc = slices.Concat(last.doc, s.doc)
				continue
			}
			if played, owners = append(played, s), append(owners, i); s.doc != nil {
				f.Logged++
			}
		}
	}
	var b strings.Builder
	fmt.Fprintf(&b, "Feature: %s\n\n  @generated\n  Scenario: %[1]s\n", d.title)
	given := d.given(func(alias string) bool { return strings.Contains(spoken.String(), text.Quote(alias)) })
	owners = append(make([]int, len(given)-1), owners...)
	previous := ""
	for _, part := range append([]section{{"Given", given}, {"When", played}}, d.closing...) {
		for _, s := range part.steps {
			keyword := part.keyword
			if keyword == previous {
				keyword = "And"
			}
			fmt.Fprintf(&b, "    %s %s\n", keyword, s.text)
			if previous, f.Steps = part.keyword, f.Steps+1; s.doc != nil {
				fmt.Fprintf(&b, "      \"\"\"\n      %s\n      \"\"\"\n", strings.Join(s.doc, "\n      "))
			}
		}
	}
	for len(owners) < f.Steps {
		owners = append(owners, len(d.passages)-1)
	}
	f.Text = strings.ReplaceAll(b.String(), "\n      \n", "\n\n")
	return f, owners
}

func (d *draft) given(uses func(alias string) bool) []step {
	if d.game.position != nil {
		return []step{{text: "the position:", doc: d.yaml(d.game.position, uses)}}
	}
	var lists []string
	for _, deck := range d.game.setup.Decks {
		lists = append(lists, strings.TrimSpace(decks.List(deck, d.db).String()))
	}
	var steps []step
	if d.game.setup.Commander {
		steps = append(steps, stepf("it is a Commander game"))
	}
	return append(steps, stepf("the seed is %d", d.game.setup.Seed),
		step{text: "a new game with these decks:", doc: strings.Split(strings.Join(lists, "\n---\n"), "\n")})
}

var errAnotherGame = errors.New("the steps play another game")

// try runs the scenario. If it doesn't play the game, the result is the first passage that is to blame.
func (d *draft) try(f *Feature, owners []int) (wrong int, why error) {
	file, err := feature.Parse("generated.feature", f.Text)
	if err != nil {
		return -1, err
	}
	compiled, err := play.Compile(d.scenarios, &file.Scenarios[0].Scenario)
	if failure, ok := errors.AsType[*play.Failure](err); ok {
		return owners[failure.Step], err
	}
	reached, strayed := 0, false // the last leg that has started as it should
	run := new(play.Run)
	failure := run.Play(compiled, play.Options{Quiet: true, Engine: d.calls,
		OnRequest: func(s *engine.State, _ *engine.DB, req *engine.Request, _ engine.Choice) {
			if req.Reason == engine.Priority && !strayed {
				if strayed = reached+1 == len(d.legs) || reached >= d.settled && d.at(reached+1).print != d.fingerprint(s, true); !strayed {
					reached++
				}
			}
		}})
	d.reached, wrong = reached, slices.IndexFunc(d.passages, func(p passage) bool { return reached < p.to })
	if failure != nil && d.goal.violation != nil {
		if v, ok := errors.AsType[*invariant.Violation](failure); ok && v.Reason() == d.goal.violation.Reason() {
			f.Violation = v
			return 0, nil
		}
	}
	switch s := run.State(); {
	case strayed:
		return wrong, errAnotherGame
	case failure != nil:
		// A step may be refused before it answers the priority with which its leg starts.
		if next := wrong + 1; s != nil && next < len(d.passages) && d.passages[next].from == reached+1 && owners[failure.Step] >= next &&
			d.at(reached+1).print == d.fingerprint(s, true) {
			wrong = next
		}
		return wrong, failure
	case d.goal.violation != nil || reached+1 < len(d.legs) || !s.Result().Over() && d.fingerprint(s, true) != d.fingerprint(d.goal.end, true):
		return wrong, errAnotherGame
	}
	return 0, nil
}
