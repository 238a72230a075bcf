package suggest

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// The steps that play on.
const (
	resolveStack = "the stack resolves"
	resolveTop   = "the top of the stack resolves"
	endCombat    = "combat ends"
	advancesTo   = "the game advances to "
)

// mostSteps bounds a script.
const mostSteps = 40

// A performer turns a plan's beats into steps, by taking each in the scenario runner as it goes.
type performer struct {
	*hunt
	dice
	terse  bool
	from   *position
	steps  []string
	aim    []label // of the beat that is under way
	x      int32   // likewise
	halted bool    // a step has failed, or the game is over

	ambush  []beat // what is left of the plan's
	answers []string
}

// perform plays as much of a plan as can be played.
func (h *hunt) perform(planned plan, d dice) (s script, ok bool) {
	p := &performer{hunt: h, dice: d, from: &planned.position, terse: planned.terse, ambush: planned.ambush, answers: planned.answers}
	defer func() {
		if recover() != nil { // finding the engine's faults is the probe's job
			h.table, ok = new(table), false
		}
	}()
	if !h.open(&planned.position) {
		return s, false
	}
	p.answerAll()
	p.takeAll(planned.beats)
	p.settle()
	return script{planned.position, p.steps}, true
}

func (p *performer) takeAll(beats []beat) {
	for i := range beats {
		if p.spring(); !p.halted {
			p.aim, p.x = beats[i].aim, beats[i].x
			p.take(&beats[i])
		}
	}
}

// spring takes the ambush, if a triggered ability of the card is on the stack. A creature in combat may be among its aims.
func (p *performer) spring() {
	if p.halted || p.ambush == nil {
		return
	}
	g := p.now()
	waits := func(ref engine.Ref) bool {
		o := g.inspect(ref)
		return o.Kind == engine.KindAbility && !engine.IsActivated(g.State, g.db, ref) && (p.isSubject(o.Name) || p.odds(30))
	}
	if !slices.ContainsFunc(g.stack(), waits) {
		return
	}
	beats := slices.Clone(p.ambush)
	p.ambush = nil
	for _, ref := range g.Zone(def.Battlefield, 0) {
		if o := g.inspect(ref); (o.Attacking || o.Blocking) && p.odds(40) {
			beats[0].aim = []label{g.labelOf(&o)}
		}
	}
	p.takeAll(beats)
}

func (p *performer) now() game { return game{p.run.State(), p.run.DB()} }

// sketch returns a copy of the game, in which a step can be worked out. There is one at a time.
func (p *performer) sketch() game {
	p.run.State().CloneInto(&p.scratch)
	return game{&p.scratch, p.run.DB()}
}

func (p *performer) advanceSketch(g game, choice engine.Choice) *engine.Request {
	req, err := engine.Advance(g.State, g.db, choice)
	p.halted = p.halted || err != nil
	return req
}

func (p *performer) say(step string) {
	if p.halted = p.halted || len(p.steps) == mostSteps; p.halted {
		return
	}
	// A step that fails is kept, since a tape ends before it anyway, and tells a stalled game from a refusal.
	p.lookout = lookout{}
	p.steps = append(p.steps, step)
	p.halted = p.run.Do(lang.When, step) != nil || p.now().Pending() == nil
}

// do takes a step, and answers what it leads to.
func (p *performer) do(step string) {
	p.say(step)
	p.answerAll()
}

func (p *performer) answerAll() {
	for !p.halted && p.now().Pending().Reason != engine.Priority {
		switch req := p.now().Pending(); req.Reason {
		case engine.PayMana, engine.Attackers, engine.Blockers:
			p.halted = true
		default:
			p.say(p.answer(req.Player, req.Reason))
		}
	}
}

// answer words an answer to the waiting Request: mostly that of the earlier scenario, if there is one and it is still legal.
func (p *performer) answer(who engine.Player, reason engine.Reason) string {
	start := does(who, `answer "`+reason.String()+`"`)
	if at := slices.IndexFunc(p.answers, func(step string) bool { return strings.HasPrefix(step, start) }); at >= 0 {
		old := p.answers[at]
		p.answers = slices.Concat(p.answers[:at], p.answers[at+1:])
		if p.odds(75) && p.can(old) {
			return old
		}
	}
	return does(who, answering(reason, p.decide(p.sketch())))
}

// can reports whether a player's step would go through.
func (p *performer) can(step string) bool {
	who, deed, isDeed := deedOf(step)
	return !isDeed || p.run.Do(lang.Then, players[who]+" can "+deed) == nil
}

func (p *performer) settle() {
	for p.spring(); !p.halted && p.ambush != nil && len(p.now().stack()) > 0; p.spring() {
		p.do(resolveTop)
	}
	if !p.halted && len(p.now().stack()) > 0 {
		p.do(resolveStack)
	}
}

func (p *performer) inCombat() bool {
	step := p.now().Step()
	return step >= def.StepDeclareAttackers && step < def.StepPostcombatMain
}

func (p *performer) advance(who engine.Player, step def.Step) {
	p.do(advancesTo + moment(who, step))
}

func (p *performer) take(b *beat) {
	kind := b.kind
	if b.said != "" && kind != settleBeat && kind != resolveTopBeat && kind != endCombatBeat && p.can(b.said) {
		kind = sayBeat
	} else if kind == sayBeat {
		return
	}
	switch kind {
	case sayBeat:
		p.do(b.said)
	case settleBeat:
		p.settle()
	case useBeat:
		p.use(b)
	case attackBeat:
		p.attack(b)
	case blockBeat:
		p.block(b)
	case endCombatBeat:
		p.endCombat()
	case advanceBeat:
		p.advance(b.player, b.step)
	case resolveTopBeat:
		if len(p.now().stack()) > 0 {
			p.do(resolveTop)
		}
	}
	if !b.hold {
		p.settle()
	}
}

// endCombat plays a combat to its end. With an ambush to take, it stops for what combat damage triggers.
func (p *performer) endCombat() {
	if g := p.now(); !p.halted && p.ambush != nil && p.inCombat() && g.Step() < def.StepCombatDamage {
		p.advance(g.Active(), def.StepCombatDamage)
		p.settle()
	}
	if !p.halted && p.inCombat() {
		p.do(endCombat)
	}
}

// use casts or activates something, and waits for a better moment if it can't now.
func (p *performer) use(b *beat) {
	waits := [...]func(){
		p.settle,
		p.endCombat,
		func() { p.advance(b.player, def.StepPrecombatMain) },
	}
	for i := 0; !p.halted && !p.tryUse(b) && i < len(waits); i++ {
		waits[i]()
	}
}

func (p *performer) tryUse(b *beat) bool {
	g := p.sketch()
	for req := g.Pending(); req.Player != b.player; {
		if g.Passed()|req.Player.Set() == g.InGame() {
			return false
		}
		if req = p.advanceSketch(g, engine.Choice{0}); req == nil || req.Reason != engine.Priority {
			return false
		}
	}
	options := p.serving(g, b)
	if len(options) == 0 {
		return false
	}
	i := pick(p.dice, options...)
	o := g.Pending().Options[i]
	a := pick(p.dice, g.actions(o)...)
	p.advanceSketch(g, engine.Choice{i})
	for !p.halted && a.announces(g) {
		if reason := g.Pending().Reason; p.terse && (reason == engine.Mode || reason == engine.Target) {
			break
		}
		choice := p.choose(g)
		a = a.with(g, choice)
		p.advanceSketch(g, choice)
	}
	p.do(does(b.player, a.String()))
	return true
}

// serving lists the options at priority that do what a beat says.
func (p *performer) serving(g game, b *beat) []int {
	var all, best []int
	for i, o := range g.Pending().Options {
		if o.Kind == engine.OptPass {
			continue
		}
		object, casts := g.inspect(o.Object), o.Kind == engine.OptCast || o.Kind == engine.OptPlayLand
		name := g.labelOf(&object).name
		if casts {
			name = g.db.Name(engine.FaceID(o.N))
		}
		switch {
		case b.name == "":
			if o.Kind == engine.OptMana && object.LandTypes != 0 && o.N == 1 || casts && b.focus != nil {
				continue
			}
		case name != b.name && (casts || b.focus == nil || name != p.card.Name()), casts != b.cast:
			continue
		}
		all = append(all, i)
		if !casts && b.focus != nil && int(engine.AbilityOf(g.State, g.db, o).PrintedAt) == b.focus.index+1 || casts && (b.name == "" && object.Zone != def.Hand || b.otherWay && (o.Way > 0 || g.castsOtherwise(o))) {
			best = append(best, i)
		}
	}
	if len(best) > 0 && p.odds(95) {
		return best
	}
	return all
}

// declaring passes in a sketch until the game asks for this declaration, and reports whether it came to that.
func (p *performer) declaring(g game, reason engine.Reason) bool {
	req := g.Pending()
	for step := g.Step(); req != nil && req.Reason == engine.Priority && g.Step() == step; {
		req = p.advanceSketch(g, engine.Choice{0})
	}
	return req != nil && req.Reason == reason
}

func (p *performer) attack(b *beat) {
	p.settle()
	for range 2 { // a creature that has just come can attack in the next turn
		if g := p.now(); !p.halted && (g.Active() != b.player || g.Step() != def.StepBeginningOfCombat) {
			p.advance(b.player, def.StepBeginningOfCombat)
			p.settle()
		}
		if p.halted {
			return
		}
		g := p.sketch()
		if !p.declaring(g, engine.Attackers) {
			return
		}
		if p.declare(g, b) {
			return
		}
		p.advance(b.player, def.StepUpkeep)
	}
}

func (p *performer) block(b *beat) {
	if p.settle(); p.halted || p.now().Step() != def.StepDeclareAttackers {
		return
	}
	if g := p.sketch(); p.declaring(g, engine.Blockers) {
		p.declare(g, b)
	}
}

// declare attacks or blocks with the beat's creature and perhaps others. It is false if that one can't attack.
func (p *performer) declare(g game, b *beat) bool {
	start, more := g.Pending().Question, pick(p.dice, 10, 40, 90)
	var whole []engine.Option
	for req := g.Pending(); req != nil && req.Reason == start.Reason && req.Player == start.Player && req.Piece == len(whole); {
		done := slices.IndexFunc(req.Options, func(o engine.Option) bool { return o.Kind == engine.OptDone })
		i, score := p.bestDeclaration(g, b)
		if i < 0 || done >= 0 && len(whole) > 0 && !p.odds(more) {
			break
		}
		if len(whole) == 0 && b.name != "" && score < wantedScore && b.kind == attackBeat && p.odds(70) {
			return false
		}
		whole = append(whole, req.Options[i])
		req = p.advanceSketch(g, engine.Choice{i})
	}
	if len(whole) == 0 {
		return false
	}
	g = p.sketch()
	p.declaring(g, start.Reason)
	deeds := g.declarations(whole)
	if len(deeds) == 1 || p.odds(30) || len(p.steps)+len(deeds) > mostSteps {
		p.do(does(start.Player, deeds[0]))
		return true
	}
	for _, deed := range deeds {
		p.steps = append(p.steps, does(start.Player, deed))
	}
	p.startOver()
	p.answerAll()
	return true
}

// startOver plays the steps so far as one scenario, since steps that are taken one by one are never joined into a declaration.
func (p *performer) startOver() {
	c, first, ok := p.compile(&script{*p.from, p.steps}, 0)
	p.halted = !ok || !p.start(c, first, nil)
	for i := 0; i < len(p.steps) && !p.halted; i++ {
		p.lookout = lookout{}
		p.halted = p.run.Step(first+1+i) != nil || p.now().Pending() == nil
	}
}

const wantedScore = 8

func (p *performer) bestDeclaration(g game, b *beat) (best, top int) {
	best, top = -1, -1
	for i, o := range g.Pending().Options {
		if o.Kind == engine.OptDone {
			continue
		}
		score := p.IntN(4)
		if g.inspect(o.Object).Name == b.name {
			score += wantedScore
		}
		if p.isAimedAt(g, o.Other) {
			score += 4
		}
		if score > top {
			best, top = i, score
		}
	}
	return best, top
}

func (p *performer) isAimedAt(g game, ref engine.Ref) bool {
	if who, ok := ref.Player(); ok {
		return slices.Contains(p.aim, playerLabel(who))
	}
	return ref != engine.NoRef && slices.Contains(p.aim, g.labelOf(new(g.inspect(ref))))
}

// decide makes one whole decision in a sketch, and words it.
func (p *performer) decide(g game) (items []string) {
	for req := g.Pending(); !p.halted; {
		choice := p.choose(g)
		switch {
		case req.Form == engine.Shares:
			if share := g.items(choice)[0]; share != "0" {
				items = append(items, share+" to "+g.name(req.Subject))
			}
		case len(choice) == 0 || req.Options[choice[0]].Kind != engine.OptDone:
			items = append(items, g.items(choice)...)
		}
		if req.Form == engine.Set {
			return items
		}
		reason, first := req.Reason, req.Piece == 0
		left := slices.Delete(g.items(everyOption(req)), choice[0], choice[0]+1)
		if req = p.advanceSketch(g, choice); req == nil || req.Piece == 0 {
			if first && (reason == engine.OrderTriggers || reason == engine.OrderCards) {
				items = append(items, left...)
			}
			return items
		}
	}
	return items
}

func everyOption(req *engine.Request) engine.Choice {
	all := make(engine.Choice, len(req.Options))
	for i := range all {
		all[i] = i
	}
	return all
}

// choose answers the waiting Request at random, leaning to whatever makes something happen.
func (p *performer) choose(g game) engine.Choice {
	req := g.Pending()
	count := req.Max
	if p.odds(30) {
		count = req.Min + p.IntN(req.Max-req.Min+1)
	}
	scores := make([]int, len(req.Options))
	var objects []engine.Object
	if req.Reason == engine.Type || req.Reason == engine.Name {
		objects = g.telling()
	}
	for i, o := range req.Options {
		scores[i] = p.IntN(10) + p.appeal(g, o) + familiar(o, objects)
	}
	choice := everyOption(req)
	slices.SortStableFunc(choice, func(a, b int) int { return scores[b] - scores[a] })
	choice = choice[:max(min(count, 6), req.Min)]
	slices.Sort(choice)
	return choice
}

func (p *performer) appeal(g game, o engine.Option) int {
	switch o.Kind {
	case engine.OptYes:
		return 4
	case engine.OptDone:
		return -3
	case engine.OptNumber:
		if p.x > 0 && o.N == p.x && g.Pending().Reason == engine.XValue {
			return 30
		}
		return numberAppeal(g, o.N)
	case engine.OptObject:
		if p.isAimedAt(g, o.Object) {
			return 12
		}
		if object := g.inspect(o.Object); object.Supertypes&def.Basic != 0 || object.Card == engine.Filler && !o.Object.IsPlayer() {
			return -5
		}
	}
	return 0
}

func numberAppeal(g game, n int32) int {
	switch reason := g.Pending().Reason; {
	case reason == engine.Mode:
		return 0
	case reason == engine.OptionalCost && engine.AskedTerm(g.State, g.db).Kind == engine.EitherSymbol:
		return -20 * int(n) // such a symbol is paid with mana
	case reason == engine.XValue && n > 3 && n <= 20 && n == g.Pending().Options[len(g.Pending().Options)-1].N:
		return 10 // the mana for it is there for a reason
	case n > 5:
		return -20
	}
	return 2 * int(min(n, 2))
}

// telling lists the objects whose types and names are worth choosing.
func (g game) telling() (objects []engine.Object) {
	for _, zone := range [...]def.Zone{def.Battlefield, def.Hand, def.Library, def.Graveyard} {
		for who := range engine.Player(g.Seats()) {
			for _, ref := range g.Zone(zone, who) {
				if object := g.inspect(ref); object.Card != engine.Filler && !object.EveryCreatureType {
					objects = append(objects, object)
				}
			}
		}
	}
	return objects
}

// familiar favors a type or a name that some objects have.
func familiar(o engine.Option, objects []engine.Object) (appeal int) {
	for i := range objects {
		if o.Kind == engine.OptName && objects[i].Face == engine.FaceID(o.N) || o.Kind == engine.OptSubtype && objects[i].HasSubtype(def.Subtype(o.N)) {
			appeal = max(appeal+2, 10)
		}
	}
	return appeal
}
