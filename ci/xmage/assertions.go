package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// An assertion is a call that looks at the game, at the stop or during play.
type assertion struct {
	shape string
	holds judgement
}

// A judgement says whether a call holds, and what was found.
type judgement func(g *game, c *call) (ok bool, found string)

// A test is a judgement of one object.
type test func(g *game, c *call, o *engine.Object) (ok bool, found string)

var assertions map[string]assertion

func init() {
	assertions = map[string]assertion{
		"assertLife":                     {"player n", life},
		"assertEmblemCount":              {"player n", count(def.Command, nil)},
		"assertTokenCount":               {"player name n", count(def.Battlefield, func(_ *call, o *engine.Object) bool { return o.Kind == engine.KindToken })},
		"assertCommandZoneCount":         {"player name n", count(def.Command, nil)},
		"assertDamageReceived":           {"player name n", first(damage)},
		"assertPermanentCount":           {"player name n", count(def.Battlefield, nil)},
		"assertGraveyardCount":           {"player name n", count(def.Graveyard, nil)},
		"assertHandCount":                {"player name n", count(def.Hand, nil)},
		"assertLibraryCount":             {"player name n", count(def.Library, nil)},
		"assertExileCount":               {"player name n", count(def.Exile, nil)},
		"assertPowerToughness":           {"player name power toughness word", powerToughness},
		"assertBasePowerToughness":       {"player name power toughness", first(baseSize)},
		"assertCounterCount":             {"player name word n", counterCount},
		"assertCounterOnExiledCardCount": {"name word n", firstIn(def.Exile, counters)},
		"assertTappedCount":              {"name tapped n", count(def.Battlefield, isTapped)},
		"assertTapped":                   {"name is", some(is(func(_ *game, _ *call, o *engine.Object) bool { return o.Tapped }))},
		"assertAttacking":                {"name is", some(is(func(_ *game, _ *call, o *engine.Object) bool { return o.Attacking }))},
		"assertAttachedTo":               {"player name target is", attachedTo},
		"assertColor":                    {"player name word is", first(colors)},
		"assertAbility":                  {"player name word is n", abilityOfAll},
		"assertAbilityCount":             {"player name word n", first(func(g *game, c *call, o *engine.Object) (bool, string) { return number(abilityCount(g, c, o), c) })},
		"assertTopCardRevealed":          {"player is", topCardRevealed},
		"assertType":                     {"name word subtype is", first(is(hasTypes))},
		"assertSubtype":                  {"name subtype is", first(is(hasTypes))},
		"assertExiledCardSubtype":        {"name subtype", firstIn(def.Exile, func(g *game, c *call, o *engine.Object) (bool, string) { return hasTypes(g, c, o), "other types" })},
		"assertManaPool":                 {"player word n", manaAfterStep},
		"assertWonTheGame":               {"player is", func(g *game, c *call) (bool, string) { return (g.result(c) == "WON") == c.is, g.result(c) }},
		"assertLostTheGame":              {"player is", func(g *game, c *call) (bool, string) { return truth(g.hasLost(c.player), c) }},
		"assertResult":                   {"player word", func(g *game, c *call) (bool, string) { return g.result(c) == c.word, g.result(c) }},
		"assertActivePlayer":             {"player", activePlayer},

		"checkLife":              {"T n", life},
		"checkHandCount":         {"T n", count(def.Hand, nil)},
		"checkStackSize":         {"T n", func(g *game, c *call) (bool, string) { return number(len(g.stack()), c) }},
		"checkPT":                {"T name power toughness", first(size)},
		"checkPlayableAbility":   {"T name is", isPlayable},
		"checkDamage":            {"T name n", first(damage)},
		"checkExileCount":        {"T name n", func(g *game, c *call) (bool, string) { return number(len(g.objects(def.Exile, "", c.name)), c) }},
		"checkGraveyardCount":    {"T name n", count(def.Graveyard, nil)},
		"checkLibraryCount":      {"T name n", count(def.Library, nil)},
		"checkHandCardCount":     {"T name n", count(def.Hand, nil)},
		"checkCommandCardCount":  {"T name n", count(def.Command, nil)},
		"checkEmblemCount":       {"T name n", count(def.Command, func(_ *call, o *engine.Object) bool { return o.Kind == engine.KindEmblem })},
		"checkPermanentCount":    {"T other name n", count(def.Battlefield, nil)},
		"checkPermanentTapped":   {"T other name tapped n", count(def.Battlefield, isTapped)},
		"checkPermanentCounters": {"T name word n", counterTotal(def.Battlefield)},
		"checkCardCounters":      {"T name word n", counterTotal(def.Exile, def.Graveyard, def.Hand, def.Command)},
		"checkAbility":           {"T name word is", first(is(hasAbility))},
		"checkColor":             {"T name word is", first(colors)},
		"checkType":              {"T name word is", first(is(hasTypes))},
		"checkSubType":           {"T name subtype is", first(is(hasTypes))},
		"checkManaPool":          {"T word n", manaNow},
		"checkAliasZone":         {"T name word is", aliasZone},
		"checkStackObject":       {"T name n", stackObjects},
		"checkPlayerInGame":      {"T other is", func(g *game, c *call) (bool, string) { return truth(!g.hasLost(c.other), c) }},
		"checkMonarch":           {"T other", monarch},
		"checkAttackers":         {"turn player names", combatants(func(o *engine.Object) bool { return o.Attacking })},
		"checkBlockers":          {"turn player names", combatants(func(o *engine.Object) bool { return o.Blocking })},
	}
}

func (g *game) judge(c *call) {
	if ok, found := assertions[c.verb].holds(g, c); !ok {
		g.fail("%s finds %s", c.written, found)
	} else if g.verdict == passed {
		g.progress++
	}
}

func number[N int | int32](found N, c *call) (bool, string) {
	return int32(found) == c.n, fmt.Sprint(found)
}

func truth(found bool, c *call) (bool, string) { return found == c.is, fmt.Sprint(found) }

func is(has func(*game, *call, *engine.Object) bool) test {
	return func(g *game, c *call, o *engine.Object) (bool, string) { return truth(has(g, c, o), c) }
}

func isTapped(c *call, o *engine.Object) bool { return o.Tapped == c.tapped }

func count(zone def.Zone, counts func(*call, *engine.Object) bool) judgement {
	return func(g *game, c *call) (bool, string) {
		player := c.player
		if c.other != "" {
			player = c.other
		}
		return number(len(slices.DeleteFunc(g.objects(zone, player, c.name), func(o engine.Object) bool { return counts != nil && !counts(c, &o) })), c)
	}
}

const nothing = "no such object"

// first judges the oldest permanent of the name.
func first(t test) judgement { return firstIn(def.Battlefield, t) }

func firstIn(zone def.Zone, t test) judgement {
	return func(g *game, c *call) (bool, string) {
		if list := g.objects(zone, c.player, c.name); len(list) > 0 {
			return t(g, c, &list[0])
		}
		return false, nothing
	}
}

// some holds if any permanent of the name passes.
func some(t test) judgement { return until(true, t) }

// every holds if there are permanents of the name, and all pass.
func every(t test) judgement { return until(false, t) }

func until(outcome bool, t test) judgement {
	return func(g *game, c *call) (ok bool, found string) {
		found = nothing
		for _, o := range g.objects(def.Battlefield, c.player, c.name) {
			if ok, found = t(g, c, &o); ok == outcome {
				break
			}
		}
		return ok, found
	}
}

func life(g *game, c *call) (bool, string) { return number(g.s.Life(g.seat(c.player)), c) }

func damage(_ *game, c *call, o *engine.Object) (bool, string) { return number(o.Damage, c) }

func size(_ *game, c *call, o *engine.Object) (bool, string) {
	return o.Power == c.power && o.Toughness == c.toughness, fmt.Sprintf("%d/%d", o.Power, o.Toughness)
}

func baseSize(g *game, c *call, o *engine.Object) (bool, string) {
	o.Power, o.Toughness = engine.BaseSize(g.s, g.db, o.Ref)
	return size(g, c, o)
}

func powerToughness(g *game, c *call) (bool, string) {
	if c.word == "All" {
		return every(size)(g, c)
	}
	return some(size)(g, c)
}

func counters(g *game, c *call, o *engine.Object) (bool, string) {
	return number(g.s.Counters(o.Ref, counterOf(c.word)), c)
}

func counterCount(g *game, c *call) (bool, string) {
	if c.name == "" {
		return number(g.s.Counters(g.seat(c.player).Ref(), counterOf(c.word)), c)
	}
	return first(counters)(g, c)
}

func counterTotal(in ...def.Zone) judgement {
	return func(g *game, c *call) (bool, string) {
		var total int32
		for _, zone := range in {
			for _, o := range g.objects(zone, c.player, c.name) {
				total += g.s.Counters(o.Ref, counterOf(c.word))
			}
		}
		return number(total, c)
	}
}

func attachedTo(g *game, c *call) (bool, string) {
	hosts := g.objects(def.Battlefield, c.player, c.target)
	return truth(slices.ContainsFunc(g.objects(def.Battlefield, "", c.name), func(o engine.Object) bool {
		return slices.ContainsFunc(hosts, func(host engine.Object) bool { return host.Ref == o.AttachedTo })
	}), c)
}

const manaLetters = "WUBRGC"

func colors(_ *game, c *call, o *engine.Object) (ok bool, found string) {
	ok = true
	for t := range def.Colorless {
		if o.Colors.Has(t) {
			found += manaLetters[t : t+1]
		}
		ok = ok && (!strings.Contains(c.word, manaLetters[t:t+1]) || o.Colors.Has(t) == c.is)
	}
	return ok, fmt.Sprintf("%q", found)
}

func hasTypes(g *game, c *call, o *engine.Object) bool {
	squeezed := strings.NewReplacer("_", "", "-", "", " ", "", "'", "", "’", "")
	named := func(word string) func(string) bool {
		return func(name string) bool { return strings.EqualFold(squeezed.Replace(name), squeezed.Replace(word)) }
	}
	if c.word != "" && !slices.ContainsFunc(def.TypesNames[:], named(c.word)) {
		g.lack("the type %s", c.word)
	}
	if c.word != "" && !slices.ContainsFunc(o.Types.Words(), named(c.word)) {
		return false
	}
	if c.subtype == "" {
		return true
	}
	names := slices.Concat(def.CreatureTypes(), def.NonCreatureTypes(), g.db.SubtypeNames())
	at := slices.IndexFunc(names, named(c.subtype))
	if at < 0 {
		g.lack("the subtype %s", c.subtype)
	}
	return at >= 0 && o.HasSubtype(def.SubtypeOf(names[at]))
}

var capital = regexp.MustCompile(`\B[A-Z]`)

func hasAbility(g *game, c *call, o *engine.Object) bool { return abilityCount(g, c, o) > 0 }

// abilityCount reads the name of one of XMage's classes as a keyword or a mana ability, and counts those that an object has.
func abilityCount(g *game, c *call, o *engine.Object) int {
	words := strings.ToLower(capital.ReplaceAllString(c.word, " $0"))
	if color, ok := strings.CutSuffix(words, " mana"); ok && (isColor(color) || color == "any color") {
		return len(slices.DeleteFunc(engine.Abilities(g.s, g.db, o.Ref), func(a engine.AbilityInfo) bool {
			return !makes(engine.ManaWays(g.s, g.db, engine.Option{Kind: engine.OptMana, Object: o.Ref, N: int32(a.Number)}), color)
		}))
	}
	instances := len(slices.DeleteFunc(engine.Keywords(g.s, g.db, o.Ref), func(k string) bool { return !strings.HasPrefix(k+" ", words+" ") }))
	for _, name := range []string{words, strings.ReplaceAll(words, " ", "-")} {
		if keyword, ok := def.KeywordNamed(name); ok && engine.HasKeyword(g.s, g.db, o.Ref, keyword, "") {
			return max(1, instances)
		} else if ok {
			return 0
		}
	}
	land, walks := strings.CutSuffix(c.word, "walk")
	quality, hexproof := strings.CutPrefix(words, "hexproof from ")
	if (!walks || !slices.Contains(def.BasicLandNames[:], land)) && (!hexproof || !isColor(quality)) {
		g.lack("the ability class %s", c.word)
	}
	return instances
}

// makes reports whether a mana ability with these alternatives is one that XMage names for a color, or for "any color".
func makes(ways []def.Mana, color string) bool {
	if len(ways) >= int(def.Colorless) {
		return color == "any color"
	}
	return slices.ContainsFunc(manaTypes(), func(t def.ManaType) bool {
		return t.String() == color && slices.ContainsFunc(ways, func(m def.Mana) bool { return m[t] == 1 && m.Total() == 1 })
	})
}

func topCardRevealed(g *game, c *call) (bool, string) {
	cards := g.s.Zone(def.Library, g.seat(c.player))
	revealed := len(cards) > 0
	for p := range engine.Player(g.Players) {
		revealed = revealed && engine.CanSee(g.s, g.db, p, cards[len(cards)-1])
	}
	return truth(revealed, c)
}

func abilityOfAll(g *game, c *call) (bool, string) {
	if ok, found := count(def.Battlefield, nil)(g, c); !ok {
		return false, found + " of that name"
	}
	return every(is(hasAbility))(g, c)
}

func manaNow(g *game, c *call) (ok bool, found string) {
	pool, ok := g.s.Pool(g.seat(c.player)), true
	for t, n := range pool {
		ok = ok && (!strings.Contains(c.word, manaLetters[t:t+1]) || n == c.n)
	}
	return ok, fmt.Sprintf("%q", pool.String())
}

// manaAfterStep looks past the end of the step, as XMage stops only once that has emptied the pools.
func manaAfterStep(g *game, c *call) (bool, string) {
	at := slices.IndexFunc(manaTypes(), func(t def.ManaType) bool { return strings.EqualFold(t.String(), c.word) })
	if at < 0 {
		g.lack("the type of mana %s", c.word)
		return false, ""
	}
	return number(g.afterPassing().Pool(g.seat(c.player))[at], c)
}

func (g *game) hasLost(player string) bool {
	return g.s.Result().Losses[g.seat(player)] != engine.NotEnded
}

func (g *game) result(c *call) string {
	switch r := g.s.Result(); {
	case r.Over() && r.Winner == g.seat(c.player):
		return "WON"
	case r.Over() && r.Winner != engine.NoPlayer, !r.Over() && g.hasLost(c.player):
		return "LOST"
	}
	return "DRAW" // as is a game that stops undecided
}

func activePlayer(g *game, c *call) (bool, string) {
	return g.s.Active() == g.seat(c.player), g.seatNames()[g.s.Active()]
}

func isPlayable(g *game, c *call) (bool, string) {
	words := c.name
	if !c.is && !g.couldMean(words) { // a card's bare name is no wording of XMage's, so this asks more than XMage does
		words = "Cast " + strings.TrimSpace(strings.TrimPrefix(words, "Cast"))
	}
	found := len(g.playable(g.s.Pending(), words)) > 0
	if !found && !g.couldMean(words) {
		g.lack("the wording %q", c.name)
	}
	return truth(found, c)
}

func stackObjects(g *game, c *call) (bool, string) {
	found := slices.DeleteFunc(g.stack(), func(r engine.Ref) bool { return !g.onStackAs(c.name, r) })
	if len(found) == 0 && !g.couldMean(c.name) {
		g.lack("the wording %q", c.name)
	}
	return number(len(found), c)
}

func aliasZone(g *game, c *call) (bool, string) {
	id, known := g.aliases["@"+strings.TrimPrefix(c.name, "@")]
	if !known || zones[c.word] == def.Nowhere {
		g.lack("the call %s", c.written)
	}
	r := g.s.Find(id)
	return truth(r != engine.NoRef && g.inspect(r).Zone == zones[c.word], c)
}

func monarch(g *game, c *call) (bool, string) {
	found := ""
	for seat, letter := range g.seatNames() {
		if _, has := g.s.Designated(engine.Player(seat).Ref(), def.Monarch); has {
			found = letter
		}
	}
	return found == c.other, fmt.Sprintf("%q", found)
}

func combatants(fights func(*engine.Object) bool) judgement {
	return func(g *game, c *call) (bool, string) {
		left := slices.DeleteFunc(g.objects(def.Battlefield, c.player, ""), func(o engine.Object) bool { return !fights(&o) })
		found := fmt.Sprint(len(left), " in combat")
		for _, e := range entriesOf(c.name, 0) {
			at := slices.IndexFunc(left, func(o engine.Object) bool { return g.named(&o, e.text) })
			if at < 0 {
				return false, found
			}
			left = slices.Delete(left, at, at+1)
		}
		return len(left) == 0, found
	}
}

func counterOf(word string) def.Counter { return def.CounterOf(strings.ReplaceAll(word, " ", "-")) }
