package play

import (
	"cmp"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// playToDeclaration plays on to this turn's attackers or blockers, and declares them.
func (g *game) playToDeclaration(s *step) *fault {
	if g.req.Reason != s.declares() {
		if f := g.ready(); f != nil {
			return f
		}
		latest := def.StepBeginningOfCombat
		if s.declares() == engine.Blockers {
			latest = def.StepDeclareAttackers
		}
		switch {
		case g.req == nil:
			return g.over()
		case g.s.Step() > latest && (s.declares() == engine.Blockers || !g.s.CombatIsAhead()):
			return g.untimely("it is too late to declare %s: it is %s", s.declares(), g.moment())
		case s.declares() == engine.Attackers && s.Player != g.s.Active():
			return g.untimely("%s can't attack in %s's turn", g.name(s.Player), g.name(g.s.Active()))
		}
	}
	g.setGoal(s)
	return g.settle()
}

// atDeclaration declares what the scenario gives. While the game plays on elsewhere, that is nothing.
func (g *game) atDeclaration() (moved bool, f *fault) {
	s := g.goal.step
	switch {
	case s == nil:
		return false, nil
	case s.declares() == engine.Blockers && g.req.Reason == engine.Blockers && g.place(s.Player) > g.place(g.req.Player) && !g.asks(s.Player, engine.Blockers):
		// Those who come earlier declare nothing (CR 802.4).
	case s.declares() == g.req.Reason:
		if !g.asks(s.Player, g.req.Reason) {
			return false, g.untimely("it is %s who declares %s, not %s", g.name(g.req.Player), g.req.Reason, g.name(s.Player))
		}
		g.goal = goal{}
		g.declared, g.blocking = s.Trial, g.req.Reason == engine.Blockers
		// A trial ends with its declaration, whatever that leads to.
		return !s.Trial, g.declare(s).from(originOf(s))
	}
	if done := g.offered(engine.OptDone); done >= 0 {
		return true, g.take(done)
	}
	f = faultf(Unscripted, lang.Span{}, "%s must declare %s, and the scenario gives none", g.name(g.req.Player), g.req.Reason)
	f.Notes = (&refusal{causes: g.causes(engine.WhyNotDeclare(g.s, g.db, nil))}).notes()
	return false, f.suggest(here, lang.When, "Add: When", g.suggestion()).from(originOf(s))
}

// place is how many seats after the active player's a player's comes.
func (g *game) place(p engine.Player) int {
	return (int(p) + g.s.Seats() - int(g.s.Active())) % g.s.Seats()
}

// soleOpponent is the only other player who is in the game, or NoPlayer if there are more.
func (g *game) soleOpponent(p engine.Player) engine.Player {
	for other := range engine.Player(g.s.Seats()) {
		if g.s.InGame()&^p.Set() == other.Set() {
			return other
		}
	}
	return engine.NoPlayer
}

// blocksFollow reports whether the game waits for another player's blockers, which the next When declares.
func (r *Run) blocksFollow() bool {
	if !r.main.blocking || r.main.req == nil || r.main.req.Reason != engine.Blockers {
		return false
	}
	rest := r.c.steps[r.at:]
	next := slices.IndexFunc(rest, func(s step) bool { return s.kind == lang.When })
	return next >= 0 && rest[next].declares() == engine.Blockers
}

// notAttacked is the refusal of a block by a player who will never be asked, since its attacker attacks another.
func (g *game) notAttacked(s *step) *fault {
	if s.Op != lang.Block || s.Player == g.s.Active() || g.s.Step() != def.StepDeclareAttackers && g.req.Reason != engine.Blockers {
		return nil
	}
	d := declaration{game: g}
	attacker, f := d.attacker(&s.Object)
	if f != nil {
		return nil
	}
	defender := g.inspect(attacker).Defender
	if defender == engine.NoRef || g.inspect(defender).DefendedBy() == s.Player {
		return nil
	}
	blockers, f := g.permanents(s.List, s.Player)
	if f != nil {
		return f
	}
	f = refuse(s.Object.Span, []engine.Ground{engine.GroundRestriction, engine.GroundTiming}, "%s is attacking %s (CR 802.4a)", g.format(&s.Object), g.describe(defender))
	for n, i := range g.preciseFirst(s.List) {
		f.refusal.aside = cmp.Or(f.refusal.aside, g.unsaidPermanent(s, &s.List[i], blockers[n], s.Player))
	}
	return f
}

func (g *game) declare(s *step) *fault {
	d := declaration{game: g}
	for _, o := range g.req.Options {
		if o.Kind != engine.OptDone {
			d.able, d.others = append(d.able, o.Object), append(d.others, o.Other)
		}
	}
	d.able = slices.Compact(d.able)
	for _, part := range s.parts {
		if f := d.add(part); f != nil {
			return f.from(originOf(part))
		}
	}
	if why := engine.WhyNotDeclare(g.s, g.db, d.whole); len(why) > 0 {
		at := max(slices.IndexFunc(d.whole, func(o engine.Option) bool { return o.Object == why[0].Object }), 0)
		f := &fault{Error: &lang.Error{}, class: Refused, refusal: &refusal{causes: g.causes(why)}}
		if len(d.whole) > 0 {
			if s = d.parts[at]; d.whole[at].Object == why[0].Object {
				f.Span = d.spans[at]
			}
		}
		f.Message = g.cannot(s)
		if s.Trial {
			f.refusal.aside = d.aside(s, f.refusal)
		}
		return f.from(originOf(s))
	}
	f := d.give()
	if f != nil && f.refusal != nil {
		f.Message = g.cannot(s)
	}
	return f
}

// declaration is a whole attack or block, as the engine's options.
type declaration struct {
	*game
	able, others []engine.Ref // what the first Request offers, and against what
	whole        []engine.Option
	parts        []*step     // where each option was written
	spans        []lang.Span // likewise
	used         []engine.Ref
	blocked      []engine.Ref
	bands        [][]engine.Ref
}

// find looks a name up among the options, and else in the game, so that the engine can say why it is not one.
func (d *declaration) find(it *lang.Item, offered, taken []engine.Ref, p engine.Player) (engine.Ref, *fault) {
	ref, f := d.first(it, without(d.matcher(it).among(offered), taken))
	if f != nil || ref != engine.NoRef {
		return ref, f
	}
	return d.likeliest(it, p, taken)
}

func (d *declaration) add(s *step) (f *fault) {
	kind, opponent := engine.OptAttack, d.soleOpponent(d.req.Player)
	var other engine.Ref
	switch {
	case s.Op == lang.Block:
		kind = engine.OptBlock
		other, f = d.attacker(&s.Object)
	case s.Second.Kind != 0:
		other, f = d.find(&s.Second, d.others, nil, opponent)
	case opponent != engine.NoPlayer:
		other = opponent.Ref()
	case len(s.List) > 0:
		f = faultf(BadScenario, lang.Span{}, "%s has several opponents, so the attack must name its defender", d.name(s.Player)).
			notef("Write the player or the planeswalker after the verb: attacks DEFENDER with …")
	}
	if f != nil {
		return f
	}
	group := make([]engine.Ref, len(s.List))
	var last *lang.Item
	var alike []engine.Ref // what is left for the same item again, as in 9 "Servo"
	for _, n := range d.preciseFirst(s.List) {
		it := &s.List[n]
		if len(alike) == 0 || !sameItem(it, last) {
			last, alike = it, without(d.matcher(it).among(d.able), d.used)
			if mentions(s.List, it) < len(alike) {
				if _, f = d.first(it, alike); f != nil {
					return f
				}
			}
		}
		switch {
		case len(alike) > 0:
			group[n], alike = alike[0], alike[1:]
		case kind == engine.OptBlock:
			// One creature may block several attackers, so a blocker is named again once no like one is left.
			group[n], f = d.find(it, d.able, group, d.req.Player)
		default:
			group[n], f = d.likeliest(it, d.req.Player, d.used)
		}
		if f != nil {
			return f
		}
		if kind == engine.OptBlock && d.inspect(group[n]).Attacking && d.inspect(other).Controller == d.req.Player {
			return faultf(BadScenario, it.Span, "%s is the attacker, and %s is not attacking", d.format(it), d.format(&s.Object)).
				notef("Name the attacker first, then its blockers.")
		}
		d.used = append(d.used, group[n])
	}
	for n, ref := range group {
		d.whole = append(d.whole, engine.Option{Kind: kind, Object: ref, Other: other})
		d.parts, d.spans = append(d.parts, s), append(d.spans, s.List[n].Span)
	}
	if s.Op == lang.AttackInBand {
		d.bands = append(d.bands, group)
	}
	return nil
}

// attacker finds the creature that a block step names. Like attackers are taken in order, one for each step.
func (d *declaration) attacker(it *lang.Item) (engine.Ref, *fault) {
	m := d.matcher(it)
	found := m.among(d.others)
	if len(found) == 0 {
		found = slices.DeleteFunc(m.in(def.Battlefield), func(ref engine.Ref) bool { return !d.inspect(ref).Attacking })
	}
	if len(found) == 0 {
		return d.likeliest(it, d.s.Active(), nil)
	}
	if fresh := without(slices.Clone(found), d.blocked); len(fresh) > 0 {
		found = fresh
	}
	ref, f := d.first(it, found)
	d.blocked = append(d.blocked, ref)
	return ref, f
}

func (d *declaration) give() *fault {
	if f := d.giveSeries(d.whole); f != nil {
		return f
	}
	for _, band := range d.bands {
		if d.req == nil || d.req.Reason != engine.Bands {
			return refuse(lang.Span{}, ground(engine.GroundRestriction), "these attackers can't form a band")
		}
		options := make([]engine.Option, len(band))
		for i, ref := range band {
			options[i] = engine.Option{Kind: engine.OptObject, Object: ref}
		}
		if f := d.giveSeries(options); f != nil {
			return f
		}
	}
	return nil
}

// pickSeries picks these options, in their own order as far as the engine offers it.
func (g *game) pickSeries(options []engine.Option) *fault {
	left, reason := slices.Clone(options), g.req.Reason
	for len(left) > 0 {
		i := -1
		n := slices.IndexFunc(left, func(want engine.Option) bool {
			if len(left) == len(options) || g.continues() {
				i = slices.IndexFunc(g.req.Options, func(o engine.Option) bool { return o.Object == want.Object && o.Other == want.Other })
			}
			return i >= 0
		})
		if n < 0 {
			return refuse(lang.Span{}, ground(engine.GroundRestriction), "%s can't be among these %s", g.describe(left[0].Object), reason)
		}
		if f := g.take(i); f != nil {
			return f
		}
		left = slices.Delete(left, n, n+1)
	}
	return nil
}

// giveSeries picks these options and no others.
func (g *game) giveSeries(options []engine.Option) *fault {
	reason := g.req.Reason
	if f := g.pickSeries(options); f != nil {
		return f
	}
	if len(options) > 0 && !g.continues() {
		return nil
	}
	if done := g.offered(engine.OptDone); done >= 0 {
		return g.take(done)
	}
	return refuse(lang.Span{}, ground(engine.GroundRestriction), "these %s are not enough for a legal declaration", reason)
}
