package suggest

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// A scenario that has caught one mutant of a line gets the game as far as that line, which may take much luck. Its neighbors
// often show with one change to that scenario: another card, another player's, or one more.

// precedent picks a scenario that has caught a mutant near this one, or is nil.
func (p *planner) precedent() *catch {
	catching := func(near func(other *quarry) bool) []*catch {
		return slices.DeleteFunc(slices.Clone(p.found), func(c *catch) bool { return !slices.ContainsFunc(c.kills, near) })
	}
	ofLine := catching(func(other *quarry) bool { return other.Line == p.q.Line })
	ofAbility := catching(func(other *quarry) bool { return p.changedAbility(other.Card).ability == p.q.focus.ability })
	switch {
	case len(ofLine) > 0 && p.odds(55):
		return pick(p.dice, ofLine...)
	case len(ofAbility) > 0 && p.odds(90):
		return pick(p.dice, ofAbility...)
	case len(p.found) > 0 && p.odds(50):
		return pick(p.dice, p.found...)
	}
	return nil
}

// vary plans a scenario again, with a few changes.
func (p *planner) vary(old script) {
	p.position, p.script = old.position.clone(), slices.Clone(old.steps)
	if !p.three && (p.q.Multiplayer || p.odds(3)) {
		p.seatCarol()
	}
	if p.three && p.odds(60) {
		p.mirror(bob, carol)
	}
	if p.three && p.odds(40) {
		p.respell(strings.NewReplacer("Bob", "Carol", "Carol", "Bob"), func(l *label) { l.player = [...]engine.Player{alice, carol, bob}[l.player] })
	}
	if p.odds(30) {
		p.substitute()
	}
	if p.odds(15) {
		p.handOver()
	}
	p.recall()
	r := p.q.focus
	changes := [...]func(){
		p.addWitness, p.addWitness, p.addWitness, p.recount, p.recount, p.redress, p.echo, p.leaveOut, p.improvise, p.swapOwners,
		func() { p.mirror(alice, p.opponent()) },
		func() { p.mirror(p.opponent(), alice) },
		func() { p.provide(r) },
		func() { p.fundAbility(r) },
		func() { p.followUp(r) },
		func() { p.followUp(r) },
		func() { p.stage(r, 50) },
		p.provokeAgain, p.provokeAgain,
	}
	for range pick(p.dice, 0, 1, 1, 1, 2, 2, 3) {
		pick(p.dice, changes[:]...)()
	}
}

func (p *planner) seatCarol() {
	p.three = true
	p.respell(strings.NewReplacer("Alice attacks with", "Alice attacks Bob with", "Bob attacks with", "Bob attacks Alice with"), func(*label) {})
}

// respell changes the words of the old scenario, and its pieces to match.
func (p *planner) respell(words *strings.Replacer, relabel func(*label)) {
	all := func(list []string) []string {
		list = slices.Clone(list)
		for i := range list {
			list[i] = words.Replace(list[i])
		}
		return list
	}
	p.script, p.facts = all(p.script), all(p.facts)
	for i := range p.pieces {
		relabel(&p.pieces[i].label)
		p.pieces[i].traits = all(p.pieces[i].traits)
	}
	if named := slices.Index(players, words.Replace(players[p.active])); named >= 0 {
		p.active = engine.Player(named)
	}
}

func (h *hunt) isSubject(name string) bool {
	return name == h.card.Name() || slices.ContainsFunc(h.card.Faces, func(f def.Face) bool { return f.Name == name })
}

// anyProp picks a piece that is neither the card nor, if there is another, a basic land. It may be nil.
func (p *planner) anyProp() *piece {
	var props, lands []*piece
	for i := range p.pieces {
		switch c := &p.pieces[i]; {
		case slices.Contains(landNames, c.name):
			lands = append(lands, c)
		case !p.isSubject(c.name):
			props = append(props, c)
		}
	}
	if len(props) == 0 || p.odds(10) {
		props = append(props, lands...)
	}
	if len(props) == 0 {
		return nil
	}
	return pick(p.dice, props...)
}

// mirror gives a player what another has, apart from the card.
func (p *planner) mirror(from, to engine.Player) {
	names := strings.NewReplacer(players[from], players[to])
	for _, c := range slices.Clone(p.pieces) {
		if c.player != from || p.isSubject(c.name) || p.odds(15) {
			continue
		}
		if c.player = to; p.find(c.label) != nil {
			continue
		}
		c.traits = slices.DeleteFunc(slices.Clone(c.traits), func(trait string) bool { return strings.Contains(trait, players[from]) })
		p.pieces = append(p.pieces, c)
	}
	for _, fact := range p.facts {
		if strings.HasPrefix(fact, players[from]+" has") && p.odds(70) {
			p.facts = append(p.facts, names.Replace(fact))
		}
	}
}

// substitute has another prop play the part of one.
func (p *planner) substitute() {
	old, roles := p.anyProp(), slices.Concat(p.q.changed, p.q.changed, p.q.focus.roles)
	if old == nil || len(roles) == 0 {
		return
	}
	what, was := p.propFor(pick(p.dice, roles...)), old.label
	if !what.canBeIn(was.zone) || hostOf(what.face) != nil && was.zone == def.Battlefield || p.find(label{what.name, was.player, was.zone}) != nil {
		return
	}
	for i := range p.pieces {
		if c := &p.pieces[i]; c.name == was.name {
			c.name, c.spelling = what.name, what.spelling
		}
	}
	p.respell(strings.NewReplacer(text.Quote(was.name), text.Quote(what.name)), func(*label) {})
	if was.zone != def.Battlefield {
		p.fund(was.player, what.face.Cost)
	}
}

// handOver gives a prop to another player.
func (p *planner) handOver() {
	c := p.anyProp()
	if c == nil {
		return
	}
	was, now := c.label, label{c.name, p.otherThan(c.player), c.zone}
	if p.find(now) != nil {
		return
	}
	name := text.Quote(c.name)
	words := strings.NewReplacer(players[was.player]+"'s "+name, players[now.player]+"'s "+name, does(was.player, "cast "+name), does(now.player, "cast "+name))
	c.label = now
	p.respell(words, func(*label) {})
	if what := p.shelf.card(now.name); what != nil && now.zone == def.Hand {
		p.fund(now.player, what.face.Cost)
	}
}

// recall makes beats of the old scenario's steps, and finds the parts that its pieces play.
func (p *planner) recall() {
	for _, c := range p.pieces {
		if p.isSubject(c.name) && p.subject.name == "" {
			p.subject = c.label
		} else if !slices.Contains(landNames, c.name) {
			p.extras = append(p.extras, c.label)
		}
	}
	if hostOf(p.face()) != nil {
		if at := slices.IndexFunc(p.extras, func(l label) bool { return l.zone == def.Battlefield }); at >= 0 {
			p.host = p.extras[at]
		}
	}
	var beats []beat
	for i, step := range p.script {
		switch {
		case isAnswer(step):
			p.answers = append(p.answers, step)
		case (&script{steps: p.script}).amid(i): // the whole declaration is made anew
			beats[len(beats)-1].said = ""
		default:
			beats = append(beats, p.beatOf(step))
		}
	}
	from := slices.IndexFunc(beats, func(b beat) bool { return b.kind == useBeat && p.isSubject(b.name) })
	if from < 0 {
		p.after = beats
		return
	}
	to := from + 1
	for to < len(beats) && beats[to].kind == settleBeat {
		to++
	}
	p.lead, p.use, p.after = slices.Clip(beats[:from]), slices.Clip(beats[from:to]), beats[to:]
}

func isAnswer(step string) bool { return strings.Contains(step, ` answers "`) }

// beatOf is a beat that mostly takes a step as it is written, and otherwise does the like.
func (p *planner) beatOf(step string) beat {
	b := beat{kind: sayBeat, said: step, hold: true}
	who, deed, isDeed := deedOf(step)
	verb, _, _ := strings.Cut(deed, " ")
	names := strings.Split(deed, `"`)
	switch {
	case step == resolveStack:
		b.kind = settleBeat
	case step == resolveTop:
		b.kind = resolveTopBeat
	case step == endCombat:
		b.kind = endCombatBeat
	case strings.HasPrefix(step, advancesTo):
		b.kind = advanceBeat
	case !isDeed || len(names) < 3:
	case verb == "attack":
		b.kind, b.player, b.name = attackBeat, who, names[len(names)-2]
	case verb == "block":
		b.kind, b.player, b.name = blockBeat, who, names[len(names)-2]
	default:
		b.kind, b.player, b.name, b.cast, b.otherWay = useBeat, who, names[1], verb == "cast" || verb == "play", strings.Contains(deed, " using ")
		if p.isSubject(b.name) {
			b.focus = p.q.focus
		}
	}
	if b.name != "" && (p.odds(30) || p.terse && b.focus != nil) {
		b.said = ""
	}
	return b
}

// addWitness adds one prop for a role that the mutant changes, or else for any of the ability's.
func (p *planner) addWitness() {
	roles := slices.Concat(p.q.changed, p.q.changed, p.q.focus.roles)
	if len(roles) == 0 {
		p.creature(p.anyone())
		return
	}
	part := pick(p.dice, roles...)
	if !slices.Contains(placedZones[:], part.zone) {
		p.fillStack(part, p.q.focus)
		return
	}
	what := p.propFor(part)
	p.dress(p.put(what, p.anyone(), p.zoneFor(part, p.q.focus)), what, p.q.focus)
}

// recount has a few more or fewer of something.
func (p *planner) recount() {
	if len(p.pieces) == 0 {
		return
	}
	if c := &p.pieces[p.IntN(len(p.pieces))]; len(c.traits) == 0 && !p.isSubject(c.name) {
		c.count = max(c.count+pick(p.dice, -1, 1, 1, 2), 1)
	}
}

// redress gives a piece another state.
func (p *planner) redress() {
	if c := p.find(p.subject); c != nil && c.zone == def.Battlefield && p.odds(50) {
		c.traits = slices.DeleteFunc(slices.Clone(c.traits), func(trait string) bool { return strings.HasPrefix(trait, "has ") })
		p.dressSubject(c, p.q.focus)
	} else if c := p.anyProp(); c != nil && p.shelf.card(c.name) != nil {
		p.dress(c, p.shelf.card(c.name), p.q.focus)
	}
}

// echo has a spell of the old scenario cast once more, perhaps by another player.
func (p *planner) echo() {
	list := pick(p.dice, &p.lead, &p.after)
	if len(*list) == 0 {
		return
	}
	at := p.IntN(len(*list))
	if b := (*list)[at]; b.cast && !p.isSubject(b.name) {
		again := p.spell(p.anyone(), b.name)
		for i := range again {
			again[i].hold = p.odds(50)
		}
		*list = slices.Concat((*list)[:at], again, (*list)[at:])
	}
}

// leaveOut takes away a beat, a fact or a prop, so that a condition may fail.
func (p *planner) leaveOut() {
	list := pick(p.dice, &p.lead, &p.after)
	switch c := p.anyProp(); {
	case len(*list) > 0 && p.odds(40):
		at := p.IntN(len(*list))
		*list = slices.Concat((*list)[:at], (*list)[at+1:])
	case len(p.facts) > 0 && p.odds(50):
		p.facts = p.facts[1:]
	case c != nil:
		gone := c.label
		p.pieces = slices.DeleteFunc(p.pieces, func(c piece) bool { return c.label == gone })
	}
}

// provokeAgain brings about an event that the ability waits for, before or after the old scenario's steps.
func (p *planner) provokeAgain() {
	r := pick(p.dice, p.q.focus, p.q.own)
	if len(r.events) == 0 {
		p.followUp(r)
		return
	}
	beats := p.provoke(pick(p.dice, r.events...), r)
	switch p.IntN(3) {
	case 0:
		p.after = beats
	case 1:
		p.after = slices.Concat(beats, p.after)
	default:
		p.schedule(beats, r)
	}
}
