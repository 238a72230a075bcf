package anyblock

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// A provocation makes an event happen.
type provocation struct {
	event  string // as a card watches for it
	doer   prop   // the card that is played or activated for it, if any
	fights bool
}

func doing(effects string) prop {
	return permanent("Doer", "TYPE Artifact\n"+nested("ACTIVATED {0}", effects))
}

const (
	subject = `named("Subject")`
	sleeper = `named("Sleeper")`
	foe     = `named("Foe")`
	doer    = `named("Doer")`
	spare   = `named("Spare") & in(hand)`
)

var provocations = map[string]provocation{
	"moves":              {event: "moves(" + subject + ", to: hand)", doer: doing("move " + subject + ", hand")},
	"enters":             {event: `enters(named("Spare"))`, doer: doing("move " + spare + ", battlefield")},
	"leaves":             {event: "leaves(" + subject + ")", doer: doing("move " + subject + ", hand")},
	"dies":               {event: "dies(" + subject + ")", doer: doing("destroy " + subject)},
	"destroyed":          {event: "destroyed(" + subject + ")", doer: doing("destroy " + subject)},
	"sacrificed":         {event: "sacrificed(" + subject + ")", doer: doing("sacrifice you, " + subject)},
	"exploits":           {event: "exploits(" + doer + ")", doer: doing("sacrifice you, " + subject + ", exploiting")},
	"countered":          {event: "countered(" + doer + ")", doer: inHand("Doer", "COST 0\nTYPE Instant\nTRIGGERED casts(you, this), from: stack\n  counter this")},
	"finishes-resolving": {event: "finishes-resolving(" + doer + ")", doer: inHand("Doer", "COST 0\nTYPE Instant")},
	"turned-face-up":     {event: "turned-face-up(permanent)", doer: doing("remember $it, " + subject + "\nturn-face-down $it\nturn-face-up $it")},
	"regenerates":        {event: "regenerates(" + subject + ")", doer: doing("regenerate " + subject + "\ndestroy " + subject)},
	"discards":           {event: "discards(you)", doer: doing("discard you, 1")},
	"mills":              {event: "mills(you)", doer: doing("mill you, 1")},
	"draws":              {event: "draws(you)", doer: doing("draw you, 1")},
	"beginning-of":       {event: "beginning-of(upkeep, opponent)"},
	"turn-begins":        {event: "turn-begins(controller-of(" + foe + "))"},
	"attacks":            {event: "attacks(" + subject + ")", fights: true},
	"blocks":             {event: "blocks(" + foe + ")", fights: true},
	"becomes-blocked":    {event: "becomes-blocked(" + subject + ")", fights: true},
	"goes-unblocked":     {event: "goes-unblocked(" + subject + ")", fights: true, doer: doing("lasting this-turn\n  cant-block " + foe)},
	"assigns-damage":     {event: "assigns-damage(" + subject + ")", fights: true},
	"deals-damage":       {event: "deals-damage(" + doer + ")", doer: doing("damage this, 1, " + subject)},
	"dealt-damage":       {event: "dealt-damage(" + subject + ")", doer: doing("damage this, 1, " + subject)},
	"becomes-tapped":     {event: "becomes-tapped(" + subject + ")", doer: doing("tap " + subject)},
	"becomes-untapped":   {event: "becomes-untapped(" + sleeper + ")", doer: doing("untap " + sleeper)},
	"tapped-for-mana":    {event: "tapped-for-mana(" + doer + ")", doer: permanent("Doer", "TYPE Land\nSUB Forest")},
	"becomes-attached":   {event: "becomes-attached(" + sleeper + ", " + subject + ")", doer: doing("attach " + sleeper + ", " + subject)},
	"becomes-unattached": {event: "becomes-unattached(" + sleeper + ")", doer: doing("attach " + sleeper + ", " + subject + "\nunattach " + sleeper)},
	"loses-control":      {event: "loses-control(opponent, " + foe + ")", doer: doing("lasting forever\n  affect " + foe + ", controller(you)")},
	"becomes-target":     {event: "becomes-target(" + subject + ")", doer: doing("target $t, " + subject + "\ntap $t")},
	"casts":              {event: "casts(you, " + doer + ")", doer: inHand("Doer", "COST 0\nTYPE Artifact")},
	"copies":             {event: "copies(you, " + doer + ")", doer: inHand("Doer", "COST 0\nTYPE Instant\nTRIGGERED casts(you, this), from: stack\n  copy-spell this")},
	"plays-land":         {event: "plays-land(you)", doer: inHand("Doer", "TYPE Land")},
	"activates":          {event: "activates(you, ability-of(" + doer + "))", doer: doing("gain-life you, 1")},
	"resolves":           {event: "resolves(ability-of(" + doer + "))", doer: doing("gain-life you, 1")},
	"transforms":         {event: "transforms(artifact)", doer: doubleFaced("Doer", "ACTIVATED {0}\n  transform this\n")},
	"chapter":            {event: "chapter(1)", doer: doing(`put-counters 1, lore, named("Pairing")`)},
	"day-changes":        {event: "day-changes", doer: doing("become-night\nbecome-day")},
	"phases-out":         {event: "phases-out(" + foe + ")", doer: doing("phase-out " + foe)},
	"phases-in":          {event: "phases-in(" + foe + ")", doer: doing("phase-out " + foe)},
	"fully-unlocks":      {event: "fully-unlocks(you)", doer: doing("designate this, left-half-unlocked\ndesignate this, right-half-unlocked")},
	"mutates":            {event: "mutates(creature)", doer: inHand("Doer", "TYPE Creature\nPT 1/1\nKEYWORD mutate({0})")},
	"crews":              {event: "crews(" + subject + ")", doer: permanent("Doer", "TYPE Artifact\nSUB Vehicle\nPT 1/1\nKEYWORD crew(1)")},
	"saddles":            {event: "saddles(" + subject + ")", doer: permanent("Doer", "TYPE Creature\nSUB Mount\nPT 1/1\nKEYWORD saddle(1)")},
	"gains-life":         {event: "gains-life(you)", doer: doing("gain-life you, 1")},
	"loses-life":         {event: "loses-life(you)", doer: doing("lose-life you, 1")},
	"gets-counters":      {event: "gets-counters(" + subject + ")", doer: doing("put-counters 1, charge, " + subject)},
	"loses-counters":     {event: "loses-counters(" + subject + ")", doer: doing("put-counters 3, charge, " + subject + "\nremove-counters " + subject + ", count: 1")},
	"creates-tokens":     {event: "creates-tokens(you)", doer: doing("create-token you, 1, token(artifact)")},
	"performs":           {event: "performs(you, proliferate)", doer: doing("perform you, proliferate, as: $n\n  gain-life you, $n")},
	"becomes-designated": {event: "becomes-designated(" + subject + ", monstrous)", doer: doing("designate " + subject + ", monstrous")},
	"loses-game":         {event: "loses-game(opponent)", doer: doing("lose-game controller-of(" + foe + ")")},
	"wins-game":          {event: "wins-game(you)", doer: doing("win-game you")},
	"state":              {event: "state(life(you) = 21 & counters(you, kind: mark) = 0)", doer: doing("gain-life you, 1")},
}

// A use is a way to write a node that takes an event, and what must come of it.
type use struct {
	lines   string // with %s for the event
	marks   bool   // it leaves more marks than the control
	alters  bool   // the rest of the game goes another way
	hushes  bool   // it leaves none of the marks of the control
	control string // the abilities that are there without it too
}

const mark = "put-counters 1, mark, you"

func atEnd(condition string) use {
	return use{lines: "TRIGGERED beginning-of(end, player), if: " + condition + paired + "\n  " + mark, marks: true}
}

var uses = map[string]use{
	"triggered":      {lines: "TRIGGERED %s" + paired + "\n  " + mark, marks: true},
	"delayed":        {lines: "ACTIVATED {0}\n  delayed %s" + paired + "\n    " + mark, marks: true},
	"extra-trigger":  {lines: "STATIC\n  extra-trigger %s, this" + paired, marks: true, control: "TRIGGERED %s" + paired + "\n  " + mark},
	"happened":       atEnd("happened(%s)"),
	"times":          atEnd("times(%s) = 1"),
	"total":          atEnd("total(%s) = 1"),
	"until":          {lines: "ACTIVATED {0}\n  lasting until(%s)" + paired + "\n    affect this, add-types(snow)\n" + atEnd("!is(this, snow)").lines, marks: true},
	"first":          {lines: "STATIC\n  first %s" + paired + "\n    " + mark, marks: true},
	"instead":        {lines: "STATIC\n  instead %s" + paired + "\n    " + mark, marks: true, alters: true},
	"reroute":        {lines: "STATIC\n  reroute %s, exile" + paired + "\n    " + mark, marks: true, alters: true},
	"prevent":        {lines: "STATIC\n  prevent %s" + paired + "\n    " + mark, marks: true, alters: true},
	"change-amount":  {lines: "STATIC\n  change-amount %s, that-much * 2" + paired, alters: true},
	"extra-tokens":   {lines: "STATIC\n  extra-tokens %s, 1, clue" + paired, alters: true},
	"other-tokens":   {lines: "STATIC\n  other-tokens %s, [clue, food]" + paired, alters: true},
	"never-triggers": {lines: "STATIC\n  never-triggers %s" + paired, control: "TRIGGERED %s" + paired + "\n  " + mark, hushes: true},
	"redirect":       {lines: "STATIC\n  redirect %s, you" + paired, alters: true},
	"cant":           {lines: "STATIC\n  cant %s" + paired, alters: true},
}

func TestPairingsOfEvents(t *testing.T) {
	takesAnEvent := func(spec *def.Spec) bool { return spec.Kind != def.KindEvent && spec.Uses != 0 }
	eachOf(t, ofKind(def.KindEvent), provocations, func(t *testing.T, event *def.Spec, p provocation) {
		eachOf(t, takesAnEvent, uses, func(t *testing.T, user *def.Spec, u use) {
			pairing := func(abilities string) prop {
				return permanent("Pairing", "TYPE Enchantment\n"+strings.ReplaceAll(abilities, "%s", p.event))
			}
			with := pairing(u.control + "\n" + u.lines)
			if refused, meant := refused(t, with), event.Uses&user.Uses == 0; refused || meant {
				if refused != meant {
					t.Errorf("refused: %t; by the Specs: %t", refused, meant)
				}
				return
			}
			before, after := p.stage(pairing(u.control)).play(t), p.stage(with).play(t)
			if marks := len(after.told(isMark)) > len(before.told(isMark)); marks != u.marks {
				t.Errorf("its block has run: %t", marks)
			}
			if u.hushes && len(after.told(isMark)) > 0 {
				t.Error("the ability has triggered")
			}
			if was, is := before.told(isDeed), after.told(isDeed); slices.Equal(was, is) == u.alters {
				t.Errorf("it should alter what happens: %t\nwithout it: %s\nwith it: %s", u.alters, fmt.Sprint(was), fmt.Sprint(is))
			}
			if p.doer.name != "" || p.fights {
				if idle := (provocation{}).stage(with).play(t); len(idle.told(isMark)) > 0 {
					t.Error("its block runs without the event")
				}
			}
		})
	})
}

func (p provocation) stage(pairing prop) stage {
	st := newStage(pairing)
	if st.fights, st.plan = p.fights, []move{inMain("Pairing"), inMain("Doer")}; p.doer.name != "" {
		st.props = append(st.props, p.doer)
	}
	return st
}

func isMark(e *engine.Entry) bool { return e.Kind == engine.EvPutCounters && e.Word == "mark" }

// isDeed reports whether an entry tells of something that happens to the game, and that the pairing doesn't do itself.
func isDeed(e *engine.Entry) bool {
	return (e.Kind < def.EventLimit || e.Kind == engine.EvAddMana) && e.Object.Name != "Pairing" && !isMark(e)
}
