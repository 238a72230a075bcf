package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

var pass = engine.Choice{0}

var toll = regexp.MustCompile(`can't (attack|block).* unless .* pays?\b`)

// usePriority carries out the player's first action for this step. One that needs no answer to the Request has no Choice.
func (g *game) usePriority(req *engine.Request) (choice engine.Choice, acted bool) {
	p := &g.seats[req.Player]
	if left := p.queues[aimed]; len(left) > 0 && !isSkip(left[0].text) {
		g.fail("%q is not asked for as a target", left[0].text)
	}
	p.queues[aimed], g.making = nil, nil
	g.dropIdleConsent()
	g.dropManaOrders(p)
	g.dropEntryOrder(p)
	for i, c := range p.actions {
		if c.turn != g.s.Turn() || c.step != g.s.Step() || c.verb == "activateManaAbility" && len(g.playable(req, c.name)) == 0 {
			continue
		}
		if c.verb == "waitStackResolved" && len(g.stack()) > 0 {
			if p.actions[i].n--; c.n == 1 {
				p.actions = slices.Delete(p.actions, i, i+1)
			}
			break
		}
		if g.holdsBack(&c) && (c.verb != "activateAbility" || c.target != "" || g.branch(2) == 0) { // XMage misses the clause where there is no target
			break
		}
		p.actions = slices.Delete(p.actions, i, i+1)
		return g.act(req, &c), true
	}
	return pass, false
}

func (g *game) act(req *engine.Request, c *call) (choice engine.Choice) {
	switch c.verb {
	case "waitStackResolved":
	case "concede":
		g.check(engine.Concede(g.s, g.db, req.Player))
	case "addCounters":
		if on := g.objects(def.Battlefield, "", c.name); len(on) == 0 {
			g.fail("%s finds no such permanent", c.written)
		} else {
			g.check(engine.PutCounters(g.s, g.db, on[0].Ref, engine.CounterCount{Kind: counterOf(c.word), N: c.n}))
		}
	case "castSpell":
		choice = g.begin(req, c, "Cast "+c.name)
	case "playLand":
		choice = g.begin(req, c, "Play "+c.name)
	case "activateAbility", "activateManaAbility":
		choice = g.begin(req, c, c.name)
	default:
		g.judge(c)
	}
	if g.verdict == passed {
		g.progress++
	}
	return choice
}

// holdsBack reports whether an action waits for something to be on the stack, or to have left it.
func (g *game) holdsBack(c *call) bool {
	if c.onStack == "" {
		return false
	}
	there := slices.ContainsFunc(g.stack(), func(r engine.Ref) bool {
		o := g.inspect(r)
		if c.clause == "WHILE_COPY_ON_STACK" && !engine.IsCopy(g.s, g.db, r) {
			return false
		}
		if n := engine.AbilityOf(g.s, g.db, engine.Option{Kind: engine.OptObject, Object: r}); n != nil &&
			slices.ContainsFunc(g.wordings(n), func(s string) bool { return strings.Contains(s, plain(c.onStack)) }) {
			return true
		}
		return g.onStackAs(c.onStack, r) || o.Kind != engine.KindAbility && strings.Contains(o.Name, c.onStack)
	})
	return there == (c.clause == "WHILE_NOT_ON_STACK")
}

// begin starts the cast, the activation or the land play that the words stand for.
func (g *game) begin(req *engine.Request, c *call, words string) engine.Choice {
	p, matches := &g.seats[req.Player], g.playable(req, words)
	if rest, ok := p.abandon(); ok && (len(matches) == 0 || g.branch(2) == 0) {
		p.queues = rest
		return nil
	}
	if len(matches) == 0 {
		if !strings.Contains(words, "@") && !g.couldMean(words) && !strings.HasPrefix(words, "{") {
			g.lack("the wording %q", words)
		}
		g.fail("%s is not possible%s", c.written, g.whyNot(req.Player, c))
		return nil
	}
	p.queues[aimed] = entriesOf(c.target, 0)
	var list []answer
	if req.Options[matches[0]].Kind == engine.OptCast {
		list = g.waysToCast(req, matches, p.queues)
	} else {
		for _, i := range g.distinct(req, matches) {
			list = append(list, answer{choice: engine.Choice{i}, rest: p.queues})
		}
	}
	list = append(list, g.byPermission(req, list)...)
	a := list[g.branch(len(list))]
	if o := req.Options[a.choice[0]]; o.Kind == engine.OptMana {
		g.making = &manaChoice{ways: engine.ManaWays(g.s, g.db, o), named: g.manaWay(o, words)}
	}
	p.queues = a.rest
	return a.choice
}

// byPermission lists the plays again with the next choice used, where that names or numbers what allows them. XMage may ask for it.
func (g *game) byPermission(req *engine.Request, plays []answer) (list []answer) {
	for _, a := range plays {
		front, rest := a.rest.front(choices)
		_, notNumber := strconv.Atoi(front)
		if o := req.Options[a.choice[0]]; front != "" && (o.Kind == engine.OptCast || o.Kind == engine.OptPlayLand) &&
			slices.ContainsFunc(engine.Terms(g.s, g.db, o), func(t engine.Term) bool {
				return !t.Own && (notNumber == nil || startsWith(g.inspect(t.Source).Name, front))
			}) {
			list = append(list, answer{choice: a.choice, rest: rest})
		}
	}
	return list
}

func (g *game) whyNot(p engine.Player, c *call) string {
	for _, o := range g.objects(def.Hand, g.seatNames()[p], c.name) {
		for _, r := range engine.WhyNot(g.s, g.db, engine.Intent{Kind: engine.OptCast, Object: o.Ref}) {
			return ": " + r.Why
		}
	}
	return ""
}

// waysToCast picks among the ways to cast a spell. XMage asks about an alternative cost once the cast has begun.
func (g *game) waysToCast(req *engine.Request, matches []int, q queues) (list []answer) {
	var usual, others []int
	for _, i := range g.distinct(req, matches) {
		o := req.Options[i]
		if engine.IsFree(g.s, g.db, o) || slices.ContainsFunc(engine.Terms(g.s, g.db, o), func(t engine.Term) bool { return t.Kind == engine.AlternativeCost }) {
			others = append(others, i)
		} else {
			usual = append(usual, i)
		}
	}
	offer := func(ways []int, rest queues) {
		for _, i := range ways {
			list = append(list, answer{choice: engine.Choice{i}, rest: rest})
		}
	}
	front, rest := q.front(choices)
	switch {
	case strings.HasPrefix(front, "Cast with no"), len(others) > 0 && front == g.db.Name(engine.FaceID(req.Options[matches[0]].N)):
		offer(usual, rest)
	case strings.HasPrefix(front, "Cast with"), strings.HasPrefix(front, "Without paying"):
		offer(others, rest)
	}
	if offer(usual, q); len(usual) == 0 || !g.Strict {
		offer(others, q)
	}
	switch front {
	case yes:
		offer(others, rest)
	case no:
		offer(usual, rest)
	}
	return list
}

// playable lists the options at priority that a script's words could stand for.
func (g *game) playable(req *engine.Request, words string) (matches []int) {
	alias := ""
	if verb, rest, _ := strings.Cut(words, " "); strings.HasPrefix(verb, "@") {
		alias, words = verb, rest
	} else if strings.HasPrefix(rest, "@") {
		alias, words = rest, verb
	}
	var whole []int // where the words are all of a card's name, and not just the start of a longer one
	for i, o := range req.Options {
		if o.Kind == engine.OptPass || alias != "" && !g.means(alias, o.Object) {
			continue
		}
		switch o.Kind {
		case engine.OptCast, engine.OptPlayLand:
			if slices.ContainsFunc(g.playWordings(o), func(s string) bool { return startsWith(s, words) }) {
				if matches = append(matches, i); strings.HasSuffix(plain(words), plain(g.db.Name(engine.FaceID(o.N)))) {
					whole = append(whole, i)
				}
			}
		case engine.OptMana:
			if g.meansMana(words, o) {
				matches = append(matches, i)
			}
		default:
			if g.describes(words, engine.AbilityOf(g.s, g.db, o)) || g.unlocks(words, o) || g.unmanifests(words, o) {
				matches = append(matches, i)
			}
		}
	}
	if len(whole) > 0 {
		return whole
	}
	return matches
}

// unlocks reports whether the words name, by its cost, the door of a Room that an option unlocks.
func (g *game) unlocks(words string, o engine.Option) bool {
	written, _, ok := strings.Cut(words, ": Unlock the ")
	if !ok || o.Kind != engine.OptSpecial {
		return false
	}
	cost, err := def.ParseManaCost(written)
	room := g.inspect(o.Object)
	return err == nil && room.HasSubtype(def.SubtypeOf("Room")) && engine.UseOf(g.s, g.db, o).Mana == cost
}

// unmanifests reports whether the words turn a manifested card face up, which costs what the card does.
func (g *game) unmanifests(words string, o engine.Option) bool {
	written, deed, _ := strings.Cut(words, ":")
	cost, err := def.ParseManaCost(written)
	return err == nil && cost.Exists && startsWith(" Turn this face-down permanent face up.", deed) &&
		engine.AbilityOf(g.s, g.db, o) == g.db.Builtin.Unmanifest && g.db.ManaCost(g.inspect(o.Object).Card) == cost
}

// meansMana reports whether the words stand for a mana ability. Where they name mana, it makes that, or its card prints them.
func (g *game) meansMana(words string, o engine.Option) bool {
	n := engine.AbilityOf(g.s, g.db, o)
	if _, named, _ := strings.Cut(words, ": Add {"); named == "" {
		return g.manaWay(o, words) >= 0 || g.describes(words, n)
	}
	return g.manaWay(o, words) >= 0 || g.faceOf(n).Name != "" && g.prints(plain(words)) && g.printsFor(plain(words), n)
}

// manaWay is which of a mana ability's alternatives the words name, or -1. XMage has an ability for each.
func (g *game) manaWay(o engine.Option, words string) int {
	cost, named, _ := strings.Cut(words, ": Add ")
	n := engine.AbilityOf(g.s, g.db, o)
	if named == "" || cost != "{T}" && !g.describes(cost+":", n) || cost == "{T}" && (!n.Taps || len(n.Cost.Items) > 1) {
		return -1
	}
	return slices.IndexFunc(engine.ManaWays(g.s, g.db, o), func(m def.Mana) bool { return strings.HasPrefix(m.String()+".", named) })
}

// playWordings lists what XMage may call one way to play a card.
func (g *game) playWordings(o engine.Option) []string {
	name := g.db.Name(engine.FaceID(o.N))
	if o.Kind == engine.OptPlayLand {
		return []string{"Play " + name}
	}
	if strings.Contains(name, " // ") {
		return []string{"Cast fused " + name, "fused " + name}
	}
	list := []string{"Cast " + name}
	for _, t := range engine.Terms(g.s, g.db, o) {
		if t.Keyword == (def.Keyword{}) {
			continue
		}
		keyword := t.Keyword.String()
		if !t.Mana.Exists { // granted for the card's own cost
			t.Mana = g.db.ManaCost(engine.FaceID(o.N))
		}
		if keyword == "flashback" { // the one way whose wording doesn't name the card
			return []string{keyword + " " + g.spelled(t.Mana)}
		}
		keyword = strings.TrimPrefix(keyword, "mega")
		list = append(list, "Cast "+name+" using "+keyword, "Cast "+name+" with "+keyword)
		if keyword != "morph" && keyword != "disguise" {
			list = append(list, keyword+" "+g.spelled(t.Mana))
		}
	}
	return list
}

// declare makes the next attack or block of this turn that is possible. Once there is none, only those required are added.
func (g *game) declare(req *engine.Request) engine.Choice {
	p, verb := &g.seats[req.Player], "attack"
	if req.Reason == engine.Blockers {
		verb = "block"
	}
	due := func(c call) bool { return c.verb == verb && c.turn == g.s.Turn() }
	for at, c := range p.combat {
		if !due(c) {
			continue
		}
		i := slices.IndexFunc(req.Options, func(o engine.Option) bool {
			return o.Kind != engine.OptDone && g.fights(c.name, o.Object, verb == "attack") && (c.target == "" && o.Other.IsPlayer() || g.fights(c.target, o.Other, false))
		})
		if i >= 0 {
			p.combat = slices.Delete(p.combat, at, at+1)
			if g.progress++; g.refusesToll(p) {
				return g.declare(req)
			}
			return engine.Choice{i}
		}
	}
	if req.Options[0].Kind != engine.OptDone {
		return g.declareRequired(req, p)
	}
	// XMage ignores a block that isn't legal, so long as both creatures are there. Tests use that to show that it isn't.
	p.combat = slices.DeleteFunc(p.combat, func(c call) bool {
		blocker, _, _ := cutIndex(c.name)
		attacker, _, _ := cutIndex(c.target)
		return due(c) && verb == "block" && len(g.objects(def.Battlefield, c.player, blocker)) > 0 &&
			slices.ContainsFunc(g.objects(def.Battlefield, "", attacker), func(o engine.Object) bool { return o.Attacking })
	})
	return engine.Choice{0}
}

// declareRequired adds an attack or a block that the rules demand. XMage may ask what the creature attacks.
func (g *game) declareRequired(req *engine.Request, p *seat) engine.Choice {
	var list []answer
	for _, in := range []queue{targets, choices} {
		front, rest := p.front(in)
		if i := slices.IndexFunc(req.Options, func(o engine.Option) bool {
			return o.Kind == engine.OptAttack && front != "" && g.means(front, o.Other)
		}); i >= 0 {
			list = append(list, answer{choice: engine.Choice{i}, rest: rest})
		}
	}
	for i := range min(len(req.Options), maxAnswers) {
		list = append(list, answer{choice: engine.Choice{i}, rest: p.queues})
	}
	a := list[g.branch(len(list))]
	p.queues = a.rest
	return a.choice
}

// refusesToll reads the answers to a cost to attack or block, if a card of the script has one. XMage asks whether each is paid.
func (g *game) refusesToll(p *seat) bool {
	if !slices.ContainsFunc(g.all, toll.MatchString) {
		return false
	}
	for {
		front, rest := p.front(choices)
		if front != yes && front != no && (front == "" || !g.prints(plain("Cast "+front))) || g.branch(2) == 1 {
			return false
		}
		if p.queues = rest; front == no {
			return true
		}
	}
}

func cutIndex(written string) (name string, index int, ok bool) {
	if at := strings.LastIndex(written, ":"); at >= 0 {
		if index, err := strconv.Atoi(written[at+1:]); err == nil {
			return written[:at], index, true
		}
	}
	return written, 0, false
}

// fights reports whether a name in an attack or a block means this permanent or player.
func (g *game) fights(written string, r engine.Ref, attacks bool) bool {
	name, index, numbered := cutIndex(written)
	if !numbered || r.IsPlayer() {
		return g.means(name, r)
	}
	it := g.inspect(r)
	peers := slices.DeleteFunc(g.objects(def.Battlefield, g.seatNames()[it.Controller], name), func(o engine.Object) bool { return !attacks && o.Attacking != it.Attacking })
	return index < len(peers) && peers[index].Ref == r
}
