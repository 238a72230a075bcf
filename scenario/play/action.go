package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// lastToPass reports whether all but the player with priority have passed.
func (g *game) lastToPass() bool { return g.s.Passed()|g.req.Player.Set() == g.s.InGame() }

// takePriority makes everyone before a player pass, if that only hands priority on.
func (g *game) takePriority(p engine.Player) *fault {
	for g.req.Player != p {
		if g.lastToPass() {
			effect := "end the step"
			if stack := g.stack(); len(stack) > 0 {
				effect = "resolve " + g.describe(stack[len(stack)-1])
			}
			return faultf(Refused, lang.Span{}, "%s has priority, and passing it to %s would %s", g.name(g.req.Player), g.name(p), effect).
				suggest(here, lang.When, "If that is meant, add: When", g.name(g.req.Player)+" passes priority")
		}
		passer := g.req.Player
		if f := g.take(0); f != nil {
			return f
		}
		if g.req == nil || g.req.Reason != engine.Priority {
			return faultf(Refused, lang.Span{}, "%s did not get priority when %s passed", g.name(p), g.name(passer))
		}
	}
	return nil
}

// takeAction takes one of the actions that need priority.
func (g *game) takeAction(s *step) *fault {
	if f := g.takePriority(s.Player); f != nil {
		return f
	}
	if s.Op == lang.Pass {
		if f := g.take(0); f != nil {
			return f
		}
		return g.settle()
	}
	ways, f := g.ways(s)
	if f == nil && len(ways) > 1 {
		f = g.severalWays(s, ways)
	}
	before := g
	if f == nil {
		if !g.run.options.Quiet {
			before = g.fork()
			defer before.release()
		}
		if f = g.beginAction(s, ways[0]); f == nil {
			f = g.settle()
		}
	}
	if f != nil && f.refusal != nil && !g.run.options.Quiet && (f.origin == nil || f.origin.Step == s.index) {
		f.Message = g.cannot(s)
		return before.explain(s, f)
	}
	return f
}

// ways lists the options of the priority Request that do what the step says, all with one object.
func (g *game) ways(s *step) ([]int, *fault) {
	m, options := g.matcher(&s.Object).source(), g.req.Options
	var ways []int
	var objects []engine.Ref
	for i, o := range options {
		if g.serves(s, o) && m.names(o.Object) {
			ways = append(ways, i)
			if len(objects) == 0 || objects[len(objects)-1] != o.Object {
				objects = append(objects, o.Object)
			}
		}
	}
	object, f := g.first(&s.Object, objects)
	if f != nil {
		return nil, f
	}
	if object == engine.NoRef {
		return nil, refuse(s.Object.Span, ground(engine.GroundRestriction), "that is not among %s's options", g.name(s.Player))
	}
	ways = slices.DeleteFunc(ways, func(i int) bool { return options[i].Object != object })
	if s.Op == lang.Cast || s.Op == lang.PlayLand {
		if meant := g.intendedWays(s, ways); len(meant) > 0 {
			return meant, nil
		}
		return nil, refuse(s.Object.Span, ground(engine.GroundRestriction), "that is not among %s's options", g.name(s.Player)).
			notef("Another way is, with: %s", g.wayClause(options[ways[0]]))
	}
	if s.Trial {
		return ways, nil
	}
	if s.Op == lang.TapFor || options[ways[0]].Kind == engine.OptSpecial && s.Op != lang.Unlock && s.Op != lang.Use && s.Op != lang.TurnFaceUp {
		return ways[:1], nil
	}
	if s.Op == lang.Use || s.Op == lang.TurnFaceUp { // two instances with one cost are the same to a player
		ways = slices.CompactFunc(ways, func(a, b int) bool {
			return engine.UseOf(g.s, g.db, options[a]) == engine.UseOf(g.s, g.db, options[b]) && options[a].Kind == engine.OptSpecial
		})
	}
	return ways, nil
}

// serves reports whether an option is of the sort that the step asks for, whatever its object.
func (g *game) serves(s *step, o engine.Option) bool {
	switch s.Op {
	case lang.Cast, lang.PlayLand:
		if o.Kind != engine.OptCast && s.Op == lang.Cast || o.Kind != engine.OptPlayLand && s.Op == lang.PlayLand || s.Free && !engine.IsFree(g.s, g.db, o) {
			return false
		}
		name := g.matcher(&s.Object).name
		return name == nil || !name.OneFace() || g.db.Name(engine.FaceID(o.N)) == name.Text
	case lang.Use, lang.TurnFaceUp:
		return (o.Kind == engine.OptSpecial || o.Kind == engine.OptActivate || o.Kind == engine.OptMana) && s.means(engine.UseOf(g.s, g.db, o))
	case lang.Unlock:
		name, door := g.matcher(&s.Object).name, engine.DoorOf(g.s, g.db, o)
		return door != "" && (name == nil || !name.OneFace() || door == name.Text)
	case lang.Special:
		return o.Kind == engine.OptSpecial
	case lang.Activate:
		// A resolved spell has no ability that the word could mean, only the special action that it left behind.
		if o.Kind == engine.OptSpecial {
			return s.Object.Ability == 0 && g.inspect(o.Object).Zone != def.Battlefield
		}
	}
	if o.Kind != engine.OptActivate && o.Kind != engine.OptMana || s.Object.Ability > 0 && int(o.N) != s.Object.Ability {
		return false
	}
	var keyword string
	switch s.Op {
	case lang.Activate:
		return true
	case lang.TapFor:
		way, _ := engine.WayToMake(g.s, g.db, o, s.Mana)
		return o.Kind == engine.OptMana && way > 0
	case lang.Crew:
		keyword = "crew"
	case lang.Saddle:
		keyword = "saddle"
	case lang.Equip:
		keyword = "equip"
	}
	return o.Kind == engine.OptActivate && slices.ContainsFunc(engine.Abilities(g.s, g.db, o.Object), func(a engine.AbilityInfo) bool {
		return a.Number == int(o.N) && a.Keyword.String() == keyword
	})
}

func (g *game) severalWays(s *step, ways []int) *fault {
	f := faultf(BadScenario, s.Object.Span, "%s is ambiguous: there is more than one way to do that", g.format(&s.Object))
	for _, i := range ways {
		switch o := g.req.Options[i]; {
		case s.Op == lang.Unlock:
			f.notef("Write %q for that door.", engine.DoorOf(g.s, g.db, o))
		case o.Way > 1 && o.Kind != engine.OptMana:
			f.notef("Add %s for that way.", g.wayClause(o))
		case o.Kind == engine.OptSpecial:
			f.notef("Name the keyword and its cost, as in: %s", useWords(engine.UseOf(g.s, g.db, o)))
		case s.Op == lang.Cast || s.Op == lang.PlayLand:
			f.notef("Write %q for that face.", g.db.Name(engine.FaceID(o.N)))
		default:
			f.notef("Write ability %d of %s for that one.", o.N, g.format(&s.Object))
		}
	}
	return f
}

func (g *game) beginAction(s *step, option int) *fault {
	o, height := g.req.Options[option], len(g.stack())
	g.action = action{step: s, source: o.Object, x: s.X, modes: s.Modes, targets: s.targets(), costs: s.List, paying: len(s.PayWith) > 0}
	if g.action.life = s.Life.N; len(s.Using) > 0 {
		g.action.using = (1<<len(s.Using) - 1) &^ g.waysNamed(s, engine.Terms(g.s, g.db, o))
	}
	if o.Kind == engine.OptCast && engine.IsFree(g.s, g.db, o) && len(s.X) > 0 && g.hasX(engine.FaceID(o.N)) {
		if g.action.x = nil; s.X[0].N != 0 {
			g.action = action{}
			return refuse(s.X[0].Span, ground(engine.GroundRestriction), "X is 0 for a spell that is cast for free (CR 107.3b)")
		}
	}
	if s.Op == lang.TapFor && !s.Trial {
		if ways := engine.ManaWays(g.s, g.db, o); len(ways) > 0 && (len(ways) > 1 || engine.UseOf(g.s, g.db, o).HasX) {
			g.action.way, g.action.rest = engine.WayToMake(g.s, g.db, o, s.Mana)
		}
	}
	if f := g.take(option); f != nil {
		return f
	}
	if stack := g.stack(); (o.Kind == engine.OptCast || o.Kind == engine.OptActivate) && len(stack) > height {
		g.action.source, g.action.stacked = stack[height], true
	}
	return nil
}

// targets is the groups of targets that the step gives.
func (s *step) targets() [][]lang.Item {
	if s.Op == lang.Equip && s.Second.Kind != 0 {
		return [][]lang.Item{{s.Second}}
	}
	return s.Targets
}
