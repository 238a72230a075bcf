package anyblock

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/invariant"
)

// A stage is a small position of three seats, and what its first player does in it. It is played for two turns.
type stage struct {
	props  []prop
	plan   []move
	fights bool // Subject attacks the second player, and Foe blocks it
}

// A prop is a card, given as the lines of its block.
type prop struct {
	name, lines string
	zone        def.Zone
	owner       engine.Player
	tapped      bool
}

// A move is to play a card or activate its ability, if that is offered at the time.
type move struct {
	name       string
	step       def.Step
	inResponse bool
}

const firstTurn = 3

// paired is the comment on the line that a pairing is on.
const paired = " # paired"

func (p prop) block() string {
	name := p.name
	if strings.HasPrefix(p.lines, "LAYOUT") {
		name += " // Back"
	}
	return "CARD " + name + "\n" + p.lines + "\nEND\n"
}

func doubleFaced(name, abilities string) prop {
	return permanent(name, "LAYOUT transforming\nFACE "+name+"\nTYPE Artifact\n"+abilities+"FACE Back\nTYPE Artifact Enchantment")
}

func permanent(name, lines string) prop { return prop{name: name, lines: lines, zone: def.Battlefield} }

func inHand(name, lines string) prop { return prop{name: name, lines: lines, zone: def.Hand} }

func inMain(name string) move { return move{name: name, step: def.StepPrecombatMain} }

// nested indents lines below a heading.
func nested(heading, lines string) string {
	return heading + "\n  " + strings.ReplaceAll(strings.TrimSpace(lines), "\n", "\n  ")
}

// newStage has the props that every case can count on.
func newStage(more ...prop) stage {
	return stage{props: append([]prop{
		permanent("Subject", "COST 1G\nTYPE Creature\nSUB Elf\nPT 2/4"),
		{name: "Sleeper", lines: "TYPE Artifact\nSUB Equipment", zone: def.Battlefield, tapped: true},
		{name: "Foe", lines: "TYPE Creature\nPT 1/5", zone: def.Battlefield, owner: 1},
		inHand("Spare", "COST 9\nTYPE Artifact"),
	}, more...)}
}

// A take is what could be seen of a stage's game.
type take struct {
	entries []engine.Entry
	sights  []string // each way that the game has looked, in order
}

func (st stage) play(t *testing.T) take {
	t.Helper()
	s, db := st.position(t)
	var journal engine.Journal
	var seen take
	monitor := invariant.Monitor{Rates: invariant.Rates{Audit: 1, Reference: 1}}
	monitor.Begin(s, db, &journal, 1)
	var choice engine.Choice
	for requests := 0; s.Turn() < firstTurn+2; requests++ {
		req, err := monitor.Advance(choice)
		if err != nil || requests > 1000 {
			t.Fatalf("after %d Requests: %v", requests, err)
		}
		if req == nil {
			break
		}
		if sight := sightOf(s, db); len(seen.sights) == 0 || sight != seen.sights[len(seen.sights)-1] {
			seen.sights = append(seen.sights, sight)
		}
		choice = engine.Choice{st.answer(s, db, req)}
		for next := choice[0] - 1; len(choice) < req.Min; next-- {
			choice = append(choice, (next+len(req.Options))%len(req.Options))
		}
		choice = choice[:min(len(choice), req.Max)]
	}
	seen.entries = journal.Entries
	return seen
}

func (st stage) position(t *testing.T) (*engine.State, *engine.DB) {
	t.Helper()
	const seats, librarySize = 3, 5
	blocks := prop{name: "Page", lines: "COST 9\nTYPE Artifact"}.block()
	for _, p := range st.props {
		blocks += p.block()
	}
	cards, err := load(blocks)
	if err != nil {
		t.Fatal(err)
	}
	db, err := engine.NewDB(cards)
	if err != nil {
		t.Fatal(err)
	}
	pos := engine.Position{Turn: firstTurn, Step: def.StepPrecombatMain, Players: slices.Repeat([]engine.PlayerPosition{{Life: 20, Energy: 2}}, seats)}
	props := slices.Clone(st.props)
	for i := range seats * librarySize {
		props = append(props, prop{name: "Page", zone: def.Library, owner: engine.Player(i % seats)})
	}
	for _, p := range props {
		face, _ := db.Lookup(p.name)
		pos.Objects = append(pos.Objects, engine.Placement{Face: face, Zone: p.zone, Owner: p.owner, Controller: p.owner, Tapped: p.tapped})
	}
	s := new(engine.State)
	if err := engine.SetPosition(s, db, &pos); err != nil {
		t.Fatal(err)
	}
	return s, db
}

// answer follows the plan. Where that says nothing, it does as much as it can.
func (st *stage) answer(s *engine.State, db *engine.DB, req *engine.Request) int {
	option := func(name string, test func(engine.Option) bool) int {
		return max(0, slices.IndexFunc(req.Options, func(o engine.Option) bool {
			return o.Object != engine.NoRef && engine.Inspect(s, db, o.Object).Name == name && test(o)
		}))
	}
	switch req.Reason {
	case engine.Priority:
		for len(st.plan) > 0 && req.Player == 0 && st.plan[0].step == s.Step() && (st.plan[0].inResponse || len(s.Zone(def.Stack, 0)) == 0) {
			next := option(st.plan[0].name, func(engine.Option) bool { return true })
			if st.plan = st.plan[1:]; next > 0 {
				return next
			}
		}
		return 0
	case engine.Attackers:
		return option("Subject", func(o engine.Option) bool { return st.fights && o.Other == engine.Player(1).Ref() })
	case engine.Blockers:
		return option("Foe", func(engine.Option) bool { return true })
	case engine.Target:
		if req.Form == engine.Series {
			return option("Foe", func(engine.Option) bool { return true })
		}
		return option("Subject", func(engine.Option) bool { return true })
	case engine.May, engine.PayMana:
		return 0
	}
	return len(req.Options) - 1
}

// sightOf describes the players and all objects but abilities on the stack.
func sightOf(s *engine.State, db *engine.DB) string {
	var lines []string
	for p := range engine.Player(s.Seats()) {
		lines = append(lines, fmt.Sprint(p, s.Life(p), engine.Keywords(s, db, p.Ref())))
		for zone := def.Library; zone <= def.Command; zone++ {
			if p > 0 && !zone.PerPlayer() {
				continue
			}
			for _, r := range s.Zone(zone, p) {
				if o := engine.Inspect(s, db, r); o.Kind != engine.KindAbility && o.Name != "Page" {
					lines = append(lines, fmt.Sprint(o.Name, zone, o.Controller, db.TypeWords(&o.Characteristics), o.Colors, o.ManaValue, o.Power, o.Toughness, o.Text,
						o.Saddled, o.EveryCreatureType, engine.Keywords(s, db, r), len(engine.Abilities(s, db, r))))
				}
			}
		}
	}
	return strings.Join(lines, "\n")
}

// told lists the entries that pass a test, in words that don't depend on what else is in the game.
func (tk take) told(keep func(*engine.Entry) bool) (lines []string) {
	for _, e := range tk.entries {
		if keep(&e) {
			line := fmt.Sprint(e.Kind, e.Turn, e.Step, e.Player, e.From, e.To, e.Amount, e.Word)
			for _, m := range append(e.Others, e.Object, e.Source) {
				line += fmt.Sprint(" ", m.Name, m.Player)
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// refused reports whether the loader refuses a prop. It must do so at the line of its pairing.
func refused(t *testing.T, p prop) bool {
	t.Helper()
	block := syntax.Parse("pairing.cards", p.block(), 1).Blocks[0]
	for _, fault := range block.Errors {
		if !strings.HasSuffix(block.SourceLine(fault.Line), paired) {
			t.Errorf("the refusal is not at the pairing's line: %v", fault)
		}
	}
	return len(block.Errors) > 0
}

// marked puts the comment on the first of some lines.
func marked(lines string) string {
	first, rest, _ := strings.Cut(lines, "\n")
	return strings.TrimSpace(first + paired + "\n" + rest)
}

// eachOf runs a subtest for every node of a kind, with its entry in a table. A node without one fails.
func eachOf[T any](t *testing.T, is func(*def.Spec) bool, table map[string]T, test func(*testing.T, *def.Spec, T)) {
	t.Helper()
	for op := range def.Specs {
		spec := &def.Specs[op]
		if !is(spec) {
			continue
		}
		t.Run(spec.Name, func(t *testing.T) {
			entry, listed := table[spec.Name]
			if !listed {
				t.Fatalf("this test has no way to try `%s`: add one to its table", spec.Name)
			}
			test(t, spec, entry)
		})
	}
}

func ofKind(kind def.Kind) func(*def.Spec) bool {
	return func(spec *def.Spec) bool { return spec.Kind == kind }
}
