package narrate

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// Lines tells the next entries of the game. Events are indented below a heading for their step;
// a step in which nothing happens gets none.
func (n *Narrator) Lines(entries []engine.Entry) []string {
	var lines []string
	for len(entries) > 0 {
		e := entries[0]
		line, used := n.tell(entries)
		entries = entries[used:]
		if line == "" {
			continue
		}
		if !n.headed || e.Turn != n.turn || e.Step != n.step {
			n.headed, n.turn, n.step = true, e.Turn, e.Step
			lines = append(lines, n.heading(e.Turn, n.active, e.Step))
		}
		lines = append(lines, "  "+line)
	}
	return lines
}

// tell words the first entry, together with those after it that a player would see as the same act.
func (n *Narrator) tell(entries []engine.Entry) (line string, used int) {
	e := entries[0]
	switch e.Kind {
	case engine.EvTurnBegins, engine.EvStepBegins:
		n.active = e.Player
		// A step can come twice in a turn, with nothing told in between.
		n.headed = n.headed && e.Turn == n.turn && e.Step == n.step
		return "", 1
	case engine.EvTap:
		if line, used := n.tappingForMana(entries); used > 0 {
			return line, used
		}
		if e.Step == def.StepDeclareAttackers && e.Source.Kind == engine.KindNone {
			attackers := run(entries)
			return n.player(e.Object.Player) + " taps " + n.list(e.Object.Player, attackers), len(attackers)
		}
	case engine.EvPlayLand:
		if len(entries) > 1 && entries[1].Kind == engine.EvEnter && entries[1].Object.Name == e.Object.Name && len(entries[1].Others) == 0 {
			land := entries[1]
			n.permanents[keyOf(land.Object)] = true
			return n.player(e.Player) + " plays " + n.of(e.Player, land.Object) + optional(", which enters ", land.Word), 2
		}
	case engine.EvDraw:
		cards := run(entries)
		return n.player(e.Player) + " draws " + n.list(e.Player, cards) + n.by(e.Source), len(cards)
	case engine.EvUntap:
		if e.Step == def.StepUntap && e.Source.Kind == engine.KindNone {
			permanents := run(entries)
			return n.player(e.Object.Player) + " untaps " + n.list(e.Object.Player, permanents), len(permanents)
		}
	case engine.EvMove:
		if e.From == def.Hand && e.To == def.Library || e.Cause == engine.ByMilling {
			cards := run(entries)
			return fmt.Sprintf("%s puts %s from %s into %s%s", n.player(e.Object.Player), n.list(e.Object.Player, cards),
				zone(e.From), zone(e.To), n.why(e)), len(cards)
		}
	}
	return n.sentence(e), 1
}

// tappingForMana words the first entries in which one player taps permanents and gets their mana, if there are any.
func (n *Narrator) tappingForMana(entries []engine.Entry) (line string, used int) {
	var sources []engine.Mention
	p, mana := entries[0].Object.Player, ""
	for used < len(entries) && entries[used].Kind == engine.EvTap {
		source, next := entries[used].Object, used+1
		if next < len(entries) && entries[next].Kind == engine.EvActivate && same(entries[next].Object, source) {
			next++
		}
		if next == len(entries) || entries[next].Kind != engine.EvAddMana || entries[next].Player != p || !same(entries[next].Source, source) {
			break
		}
		sources, mana, used = append(sources, source), mana+entries[next].Word, next+1
	}
	return n.player(p) + " taps " + n.list(p, sources) + " for " + mana, used
}

// run returns the objects of the first entries, as far as these differ in nothing else.
func run(entries []engine.Entry) (objects []engine.Mention) {
	first := entries[0]
	for _, e := range entries {
		if e.Kind != first.Kind || e.Player != first.Player || e.Object.Player != first.Object.Player || e.Source != first.Source ||
			e.From != first.From || e.To != first.To || e.Cause != first.Cause || e.Step != first.Step || e.Turn != first.Turn {
			break
		}
		objects = append(objects, e.Object)
	}
	return objects
}

func same(a, b engine.Mention) bool { return a.Kind == b.Kind && a.ID == b.ID && a.Name == b.Name }

func (n *Narrator) sentence(e engine.Entry) string {
	if e.Kind == engine.EvEnter && e.Object.Name != "" {
		n.permanents[keyOf(e.Object)] = true
	}
	who, object, source := n.player(e.Player), n.mention(e.Object), n.mention(e.Source)
	own := n.of(e.Player, e.Object)
	switch e.Kind {
	case engine.EvMove:
		return n.move(e)
	case engine.EvEnter:
		return object + " enters" + optional(" ", e.Word) + optional(" attached to ", n.list(engine.NoPlayer, e.Others))
	case engine.EvDamage:
		if e.Combat {
			return fmt.Sprintf("%s deals %d combat damage to %s", source, e.Amount, object)
		}
		return fmt.Sprintf("%s deals %d damage to %s", source, e.Amount, object)
	case engine.EvGainLife:
		return fmt.Sprintf("%s gains %d life%s", who, e.Amount, n.by(e.Source))
	case engine.EvLoseLife:
		if e.Cause == engine.ByDamage {
			return fmt.Sprintf("%s loses %d life (damage)", who, e.Amount)
		}
		return fmt.Sprintf("%s loses %d life%s", who, e.Amount, n.why(e))
	case engine.EvTap:
		return object + " becomes tapped" + n.byOther(e)
	case engine.EvUntap:
		return object + " untaps" + n.byOther(e)
	case engine.EvPutCounters:
		return object + " gets " + text.Count(int(e.Amount), e.Word+" counter") + n.byOther(e)
	case engine.EvRemoveCounters:
		return object + " loses " + text.Count(int(e.Amount), e.Word+" counter") + n.byOther(e)
	case engine.EvAttach:
		return source + " becomes attached to " + object
	case engine.EvUnattach:
		return object + " becomes unattached"
	case engine.EvCreateTokens:
		return fmt.Sprintf("%s creates %d %s%s", who, e.Amount, text.Quote(e.Word), n.by(e.Source))
	case engine.EvDesignate:
		if e.Amount > 0 {
			e.Word += " " + itoa(e.Amount)
		}
		return object + " gets the designation " + e.Word + n.byOther(e)
	case engine.EvUndesignate:
		return object + " loses the designation " + e.Word
	case engine.EvPerform:
		if told, ok := map[string]string{def.DeedWinFlip.String(): " wins a coin flip", def.DeedLoseFlip.String(): " loses a coin flip",
			def.DeedRollDie.String(): " rolls " + itoa(e.Amount), def.DeedCompleteDungeon.String(): " completes a dungeon"}[e.Word]; ok {
			return who + told + n.by(e.Source)
		}
		return cmp.Or(object, who) + " completes the action " + e.Word + n.byOther(e)
	case engine.EvRegenerate:
		return object + " regenerates"
	case engine.EvPlayLand:
		return who + " plays " + own
	case engine.EvCast:
		return who + " casts " + own + n.choices(e)
	case engine.EvActivate:
		n.stacked[stackedAbility{e.Object.ID, e.Ability}]++
		return who + " activates " + n.ability(e, e.Object, e.Player) + n.choices(e)
	case engine.EvResolve:
		if ability := (stackedAbility{e.Object.ID, e.Ability}); n.stacked[ability] > 0 {
			n.stacked[ability]--
			return n.ability(e, e.Object, engine.NoPlayer) + " resolves"
		}
		return object + " resolves"
	case engine.EvTriggered:
		return n.ability(e, e.Source, engine.NoPlayer) + " triggers"
	case engine.EvTriggerStacked:
		n.stacked[stackedAbility{e.Source.ID, e.Ability}]++
		return who + " puts " + n.ability(e, e.Source, e.Player) + " on the stack" + n.choices(e)
	case engine.EvRemoved:
		return object + " does nothing" + optional(": ", e.Word)
	case engine.EvCrew:
		return source + " crews " + object
	case engine.EvSaddle:
		return source + " saddles " + object
	case engine.EvAttack:
		return object + " attacks " + source
	case engine.EvBlock:
		return "" // EvBlocks says what it blocks
	case engine.EvBlocks:
		return object + " blocks " + source
	case engine.EvBecomeBlocked:
		return object + " is blocked"
	case engine.EvBand:
		return n.list(engine.NoPlayer, e.Others) + " form a band"
	case engine.EvLeaveCombat:
		return object + " is removed from combat" + n.byOther(e)
	case engine.EvAddMana:
		return who + " adds " + e.Word + n.by(e.Source)
	case engine.EvSpendMana:
		return who + " pays " + e.Word + optional(" for ", n.of(e.Player, e.Source))
	case engine.EvLoseMana:
		return who + " loses unspent " + e.Word + n.by(e.Source)
	case engine.EvReplaced:
		if object == "" {
			object = who
		}
		if same(e.Source, e.Object) {
			return "its own effect changes what happens to " + object
		}
		return "an effect" + optional(" of ", source) + " changes what happens to " + object
	case engine.EvPrevented:
		return fmt.Sprintf("%d damage to %s is prevented%s", e.Amount, object, n.byOther(e))
	case engine.EvEffectStarts:
		return "an effect" + optional(" on ", object) + " starts" + optional(": ", e.Word) + n.byOther(e)
	case engine.EvEffectEnds:
		return "an effect" + optional(" on ", object) + " ends" + optional(": ", e.Word) + n.byOther(e)
	case engine.EvControlChange:
		return who + " gains control of " + n.bare(e.Object) + n.by(e.Source)
	case engine.EvCopy:
		return object + " is a copy of " + source
	case engine.EvRetarget:
		return object + " now targets " + n.list(engine.NoPlayer, e.Others)
	case engine.EvReveal:
		return who + " reveals " + n.list(e.Player, e.Others) + n.by(e.Source)
	case engine.EvLook:
		return who + " looks at " + n.list(e.Player, e.Others) + n.by(e.Source)
	case engine.EvArrange:
		if e.Amount > 0 {
			return n.list(e.Player, e.Others) + " becomes card " + strconv.Itoa(int(e.Amount)) + " from the top of " + who + "'s library" + n.by(e.Source)
		}
		return "the " + cmp.Or(e.Word, "top") + " of " + who + "'s library gets " + n.list(e.Player, e.Others) + n.by(e.Source)
	case engine.EvShuffle:
		return who + "'s library is shuffled" + n.by(e.Source)
	case engine.EvChoose:
		if e.Turn == 0 && len(e.Others) == 1 && e.Others[0].Kind == engine.KindPlayer {
			return who + " chooses " + n.mention(e.Others[0]) + " to start"
		}
		return who + " chooses" + optional(" ", e.Word) + optional(" ", n.list(engine.NoPlayer, e.Others)) + n.by(e.Source)
	case engine.EvTurnFaceUp:
		return object + " is turned face up"
	case engine.EvTransform:
		return text.Quote(e.Word) + " transforms into " + object
	case engine.EvFlip:
		return text.Quote(e.Word) + " flips, and is " + object
	case engine.EvDaytime:
		return "it becomes " + e.Word + n.by(e.Source)
	case engine.EvPhaseOut:
		return object + " phases out"
	case engine.EvPhaseIn:
		return object + " phases in"
	case engine.EvProtect:
		return who + " protects " + object
	case engine.EvMutate:
		return n.mention(e.Source) + " merges with " + object + ", and goes " + e.Word
	case engine.EvExtraSteps:
		return "the turn gets " + itoa(e.Amount) + " more: " + e.Word + n.by(e.Source)
	case engine.EvEmblem:
		return who + " gets " + own
	case engine.EvCease:
		return object + " ceases to exist"
	case engine.EvDrawFails:
		return who + " has no card to draw"
	case engine.EvExtraTurn:
		return who + " will take an extra turn" + n.by(e.Source)
	case engine.EvEndTurn:
		return "the turn is ended" + n.by(e.Source)
	case engine.EvMulligan:
		if e.Word == "keep" {
			return who + " keeps"
		}
		return who + " takes a mulligan"
	case engine.EvSpecialAction:
		return who + " takes the special action of " + source
	case engine.EvReversed:
		return who + " cannot finish paying for " + own + ", and takes it back"
	case engine.EvLoseGame:
		return who + " loses the game by " + e.Word + n.by(e.Source)
	case engine.EvWinGame:
		return who + " wins the game" + n.by(e.Source)
	case engine.EvGameOver:
		return n.outcome(e.Player, e.Word)
	case engine.EvAttempt, engine.EvUnblocked, engine.EvCopySpell, engine.EvDetach, engine.EvChangeHands, engine.EvTargeted, engine.EvBlocksCreature, engine.EvBlockedByCreature, engine.EvAssign, engine.EvTappedForMana:
		return "" // never in a journal
	}
	return unknownEvent
}

const unknownEvent = "something happens that has no wording yet"

func (n *Narrator) outcome(winner engine.Player, ending string) string {
	if winner == engine.NoPlayer {
		return "the game is a draw (" + ending + ")"
	}
	return "the game is over: " + n.player(winner) + " wins (" + ending + ")"
}

func (n *Narrator) move(e engine.Entry) string {
	if e.Cause == engine.ByPlaying || e.To == def.Battlefield && e.Cause == engine.ByResolving {
		return "" // playing, casting and entering have entries of their own
	}
	if e.To == def.Nowhere {
		return n.mention(e.Object) + " leaves the game"
	}
	return fmt.Sprintf("%s goes from %s to %s%s", n.mention(e.Object), e.From, e.To, n.why(e))
}

func zone(z def.Zone) string { return "the " + z.String() }

// why is the cause of an entry in brackets: "(destroyed, by Alice's "Terror")".
func (n *Narrator) why(e engine.Entry) string {
	var parts []string
	if e.Cause != engine.ByInstruction && e.Cause != engine.ByRule && e.Cause != engine.ByResolving {
		parts = append(parts, e.Cause.String())
	}
	if e.Word != "" {
		parts = append(parts, e.Word)
	}
	if e.Source.Kind != engine.KindNone && !same(e.Source, e.Object) {
		parts = append(parts, n.mention(e.Source))
	}
	if len(parts) == 0 {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

func (n *Narrator) by(source engine.Mention) string {
	if source.Kind == engine.KindNone {
		return ""
	}
	return " (" + n.mention(source) + ")"
}

func (n *Narrator) byOther(e engine.Entry) string {
	if same(e.Source, e.Object) {
		return ""
	}
	return n.by(e.Source)
}

func (n *Narrator) choices(e engine.Entry) string {
	x := ""
	if e.Amount != 0 {
		x = " with X=" + itoa(e.Amount)
	}
	modes := " choosing mode "
	if strings.Contains(e.Word, ",") {
		modes = " choosing modes "
	}
	return optional(" using ", strings.Join(e.Using, " and ")) + x + optional(modes, e.Word) + optional(" targeting ", n.list(engine.NoPlayer, e.Others))
}

func optional(lead, s string) string {
	if s == "" {
		return ""
	}
	return lead + s
}
