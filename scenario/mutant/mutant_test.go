package mutant_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/mutant"
)

func parse(t *testing.T, body string) *syntax.Block {
	t.Helper()
	file := syntax.Parse("sample.cards", "CARD Sample\n"+body+"\nEND\n", 1)
	if err := file.Err(); err != nil {
		t.Fatal(err)
	}
	return file.Blocks[0]
}

// names lists the ids without their hashes, with a ? after those of what is legal or asked.
func names(mutants []mutant.Mutant) string {
	var list []string
	for _, m := range mutants {
		list = append(list, m.ID[:strings.LastIndexByte(m.ID, '-')]+map[mutant.Class]string{mutant.Legality: "?"}[m.Class])
	}
	return strings.Join(list, " ")
}

func TestOperators(t *testing.T) {
	const spell, permanent = "TYPE Instant\nSPELL\n  ", "TYPE Artifact\n"
	for _, c := range []struct{ name, body, want string }{
		{"filter terms and flags", spell + "target $x, creature & !artifact & !black\n  destroy $x, no-regeneration",
			"drop-creature? drop-nonartifact? drop-nonblack? swap-black? skip-destroy drop-no-regeneration"},
		{"players and numbers", spell + "gain-life you, 2", "skip-gain-life you-to-opponent you-to-player amount-less amount-more"},
		{"1 less is the dropped effect", spell + "draw opponent, 1", "skip-draw opponent-to-you opponent-to-player count-more"},
		{"a computed amount", spell + "lose-life player, X", "skip-lose-life player-to-you player-to-opponent freeze-x"},
		{"damage that was dealt", spell + "damage this, X, this, as: $n\n  mill player, $n",
			"skip-damage freeze-x skip-mill player-to-you player-to-opponent attempted-n freeze-n"},
		{"a number that is not damage", spell + "let $n, X\n  mill player, $n", "freeze-x skip-mill player-to-you player-to-opponent freeze-n"},
		{"may", spell + "may you\n    end-turn", "must-may? you-to-opponent? you-to-player? skip-end-turn"},
		{"up to", spell + "target $x, permanent, up-to: 2\n  tap $x", "exactly? up-to-less? up-to-more? skip-tap"},
		{"a duration", spell + "lasting this-turn\n    affect this, boost(1, 0)", "skip-affect forever power-more toughness-less toughness-more"},
		{"no duration", spell + "lasting forever\n    affect this, set-colors(red)", "skip-affect this-turn swap-red"},
		{"an exile that stays", spell + "move permanent, exile", "lasting-this-turn skip-move swap-exile"},
		{"an exile that ends at once", spell + "move permanent, exile, as: $x\n  move $x, battlefield", "skip-move swap-exile under-owner skip-move swap-battlefield"},
		{"a spell that exiles itself", spell + "move this, exile", "skip-move swap-exile"},
		{"a token that is exiled", spell + "create-copy you, this, as: $x\n  move $x, exile", "skip-create-copy you-to-opponent you-to-player skip-move swap-exile"},
		{"a delayed trigger whose event comes again", spell + "delayed draws(you)\n    end-turn", "lasting-forever you-to-opponent you-to-player skip-end-turn"},
		{"a delayed trigger whose event comes once", permanent + "TRIGGERED enters(this)\n  delayed leaves(this)\n    end-turn",
			"drop-triggered lasting-this-turn skip-end-turn"},
		{"costs and timing", permanent + "ACTIVATED [{1}{R}, {T}], sorcery-speed\n  end-turn",
			"drop-activated? drop-sorcery-speed? drop-cost-1-r? cost-less? cost-more? cost-color? drop-cost-tap? skip-end-turn"},
		{"a free cost", permanent + "ACTIVATED {0}\n  end-turn", "drop-activated? cost-more? skip-end-turn"},
		{"a step, a condition and a counter", permanent + "TRIGGERED beginning-of(upkeep, you), if: is(this, tapped)\n  put-counters 1, +1/+1, this",
			"drop-triggered swap-upkeep you-to-opponent you-to-player drop-is if-to-when if-late skip-put-counters count-more swap-1-1"},
		{"any damage", permanent + "TRIGGERED dealt-damage(this)\n  move this, hand", "drop-triggered combat-only skip-move swap-hand"},
		{"combat damage", permanent + "TRIGGERED dealt-damage(this, combat)\n  end-turn", "drop-triggered drop-combat skip-end-turn"},
		{"modes", spell + "modes count: 1, up-to: 2\n    mode\n      end-turn\n    mode\n      draw-game",
			"count-less? count-more? up-to-less? drop-mode-end-turn? skip-end-turn drop-mode-draw-game? skip-draw-game"},
		{"keywords", permanent + "KEYWORD lifelink, protection(red), crew(2)", "drop-lifelink drop-protection? swap-red? drop-crew? power-less? power-more?"},
		{"basic land types", "TYPE Land\nSUB Forest", "drop-forest? swap-forest? never-arrives"},
		{"no abilities", "COST 1\nTYPE Artifact", "never-arrives"},
		{"a controller", spell + "target $x, permanent\n  lose-game controller-of($x)",
			"skip-lose-game controller-of-to-you controller-of-to-player controller-of-to-owner-of"},
		{"an owner", permanent + "TRIGGERED dies(this)\n  lose-game owner-of(this)",
			"drop-triggered skip-lose-game owner-of-to-you owner-of-to-player owner-of-to-controller-of"},
		{"a card of any graveyard", spell + "target $x, in(graveyard)\n  move $x, battlefield", "swap-graveyard? under-owner skip-move swap-battlefield"},
		{"a cost that could be an effect", permanent + "ACTIVATED sacrifice(this)\n  end-turn", "drop-activated? drop-cost-sacrifice? late-sacrifice? skip-end-turn"},
		{"a cost with a choice", permanent + "ACTIVATED discard\n  end-turn", "drop-activated? drop-cost-discard? late-discard? skip-end-turn"},
		{"a source of damage", permanent + "TRIGGERED enters(permanent)\n  damage this, 1, this", "drop-triggered skip-damage source-that-object amount-more"},
		{"a target that is used twice", spell + "target $x, permanent\n  tap $x\n  untap $x", "skip-tap every-x skip-untap every-x"},
		{"a host that may change", "TYPE Enchantment\nSUB Aura\nENCHANT permanent\nTRIGGERED becomes-tapped(attached)\n  destroy that-object",
			"drop-enchant? drop-triggered skip-destroy that-object-now"},
		{"a term beside alternatives", spell + "destroy (artifact | land) & tapped", "skip-destroy drop-artifact drop-artifact drop-land drop-tapped any-artifact any-land"},
		{"a replacement", permanent + "STATIC\n  as-enters this\n    tap that-object", "drop-as-enters trigger-as-enters?"},
		{"a condition of the past", permanent + "TRIGGERED dies(this), if: happened(attacks(this))\n  end-turn", "drop-triggered drop-happened if-late skip-end-turn"},
		{"a condition of triggering", permanent + "TRIGGERED dies(this), when: exists(tapped)\n  end-turn",
			"drop-triggered drop-exists when-to-if drop-tapped skip-end-turn"},
		{"effects that depend on each other", spell + "destroy permanent\n  if exists(permanent)\n    end-turn", "skip-destroy early-if drop-exists skip-end-turn"},
		{"effects that don't", spell + "destroy permanent\n  end-turn", "skip-destroy skip-end-turn"},
		{"the end of a block", spell + "if exists(permanent)\n    tap this\n    untap this\n  end-turn",
			"drop-exists skip-tap skip-untap unindent-untap skip-end-turn indent-end-turn"},

		{"implied by another term", spell + "destroy creature & attacking & permanent", "skip-destroy drop-attacking"},
		{"implied by the zone", spell + "move card & in(graveyard), exile", "lasting-this-turn skip-move swap-graveyard swap-exile"},
		{"implied by the event", permanent + "TRIGGERED attacks(creature & red)\n  end-turn", "drop-triggered drop-red swap-red skip-end-turn"},
		{"implied by the change", permanent + "STATIC\n  affect creature & other, switch-pt", "drop-affect drop-other"},
		{"implied by the cost", permanent + "KEYWORD equip(sacrifice(land & controlled-by(you)))", "drop-equip? drop-cost-sacrifice? drop-land?"},
		{"implied by the enchant line", "TYPE Enchantment\nSUB Aura\nENCHANT land\nSTATIC\n  affect attached & land, lose-all-abilities",
			"drop-enchant? drop-land? drop-affect drop-attached"},
		{"implied by an alternative", permanent + "TRIGGERED enters(this | other & land)\n  end-turn", "drop-triggered drop-this drop-other drop-land skip-end-turn"},
		{"a spell is no permanent", spell + "destroy other & land", "skip-destroy drop-land"},
		{"a term written twice still counts", spell + "destroy tapped & tapped", "skip-destroy drop-tapped"},
		{"one player is meant", spell + "sacrifice you, this", "skip-sacrifice you-to-opponent"},
		{"a variable known to be the opponent", spell + "target $p, opponent\n  shuffle $p", "opponent-to-you? opponent-to-player? skip-shuffle p-to-you p-to-player"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := names(slices.DeleteFunc(mutant.Of(parse(t, c.body), mutant.Options{}), needsThree)); got != c.want {
				t.Errorf("\n got %s\nwant %s", got, c.want)
			}
		})
	}
}

func needsThree(m mutant.Mutant) bool { return strings.HasPrefix(m.Change, "with three players") }

func TestOperatorsForAThirdPlayer(t *testing.T) {
	const spell, permanent, creature = "TYPE Instant\nSPELL\n  ", "TYPE Artifact\n", "TYPE Creature\nPT 1/1\n"
	for _, c := range []struct{ name, body, want string }{
		{"you", spell + "draw you, 1", ""},
		{"each opponent", spell + "draw opponent, 1", "opponent-first-only opponent-last-only"},
		{"each player", spell + "together\n    lose-life player, 1", "player-first-only player-last-only"},
		{"each other player", permanent + "TRIGGERED plays-land(player)\n  draw opponent-of(that-player), 1", "opponent-of-first-only opponent-of-last-only"},
		{"what you don't control", spell + "destroy !controlled-by(you)", "noncontrolled-by-first-only noncontrolled-by-last-only"},
		{"in a mode", spell + "modes\n    mode\n      draw opponent, 1\n    mode\n      end-turn", "opponent-first-only opponent-last-only"},
		{"in a replacement", permanent + "STATIC\n  instead draws(you)\n    mill opponent, 1", "opponent-first-only opponent-last-only"},
		{"as it enters", permanent + "STATIC\n  as-enters this\n    choose you, @p, opponent", "opponent-lone-only?"},
		{"target opponent", spell + "target $p, opponent\n  shuffle $p", "opponent-lone-only? p-every-opponent p-first-opponent"},
		{"target player", spell + "target $p, player\n  shuffle $p", "p-every-opponent p-first-opponent"},
		{"an opponent you choose", spell + "choose you, $p, opponent\n  shuffle $p", "opponent-first-only? opponent-last-only? p-every-opponent p-first-opponent"},
		{"its controller", spell + "target $x, permanent\n  shuffle controller-of($x)", "controller-of-every-opponent controller-of-first-opponent"},
		{"an attacker's controller is the first", spell + "target $x, attacking\n  shuffle controller-of($x)", "controller-of-every-opponent"},
		{"the active player", spell + "shuffle active-player", "active-player-every-opponent"},
		{"a static ability", permanent + "STATIC\n  hand-size opponent, size: 3", "opponent-lone-only?"},
		{"a condition", spell + "if exists(controlled-by(opponent))\n    end-turn", "opponent-lone-only"},
		{"an event of any turn", permanent + "TRIGGERED draws(opponent)\n  shuffle that-player",
			"opponent-active-only that-player-every-opponent that-player-active-opponent"},
		{"an event of one's own turn", permanent + "TRIGGERED beginning-of(upkeep, opponent)\n  shuffle that-player", "opponent-lone-only that-player-every-opponent"},
		{"an event of anyone's", permanent + "TRIGGERED draws(player)\n  end-turn", ""},
		{"each opponent as it attacks", creature + "TRIGGERED attacks(this)\n  shuffle opponent", "opponent-first-only opponent-last-only opponent-defender-only"},
		{"the one who is attacked", creature + "TRIGGERED attacks(this)\n  shuffle defending-player", "defending-player-any-defender"},
		{"all who may be attacked", spell + "shuffle defending-player", "defending-player-first-only defending-player-last-only"},
		{"one player is meant", permanent + "TRIGGERED beginning-of(upkeep, player)\n  lasting this-turn\n    affect this, controller(that-player)", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			mutants := slices.DeleteFunc(mutant.Of(parse(t, c.body), mutant.Options{}), func(m mutant.Mutant) bool { return !needsThree(m) })
			if got := names(mutants); got != c.want {
				t.Errorf("\n got %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestHeaderIsMutatedOnlyOnRequest(t *testing.T) {
	block := parse(t, "COST 1G\nTYPE Legendary Artifact Creature\nSUB Elf\nPT 0/2\nKEYWORD flying")
	mutants := mutant.Of(block, mutant.Options{Header: true})
	const want = "cost-less? cost-more? cost-color? drop-legendary drop-artifact drop-creature drop-elf power-more toughness-less toughness-more drop-flying?"
	if got := names(mutants); got != want {
		t.Fatalf("\n got %s\nwant %s", got, want)
	}
	if cost, size := mutants[0].Line, mutants[7].Line; cost != 2 || size != 5 {
		t.Errorf("the cost is at line %d and the size at line %d", cost, size)
	}
	if got := names(mutant.Of(block, mutant.Options{})); got != "drop-flying?" {
		t.Errorf("without the header: %s", got)
	}
}

func TestIDsSurviveUnrelatedEdits(t *testing.T) {
	const ability = "TRIGGERED enters(this)\n  gain-life you, 2\n"
	after := mutant.Of(parse(t, "# a comment\nCOST 2\nTYPE Artifact\nKEYWORD flying\nTRIGGERED dies(this)\n  gain-life you, 2\n"+ability+"  draw you, 1"), mutant.Options{})
	for _, m := range mutant.Of(parse(t, "TYPE Artifact\n"+ability), mutant.Options{}) {
		i := slices.IndexFunc(after, func(other mutant.Mutant) bool { return other.ID == m.ID })
		if i < 0 || after[i].Change != m.Change || after[i].Line != m.Line+5 {
			t.Errorf("%s (%s) has lost its id", m.ID, m.Change)
		}
	}
}

func TestShippedMutantsLoadAndDiffer(t *testing.T) {
	pool := cards.Builtin()
	for _, e := range pool.Written() {
		if e.Card == nil {
			continue
		}
		original := fingerprint(e.Card)
		seen, ids := map[string]bool{original: true}, map[string]bool{}
		mutants := mutant.Of(e.Block, mutant.Options{Header: true})
		for _, m := range mutants {
			if _, err := pool.WrittenDB().With(m.Card); err != nil {
				t.Errorf("%s, %s: %v", e.Name, m.ID, err)
			}
			tree := fingerprint(m.Card)
			if seen[tree] || ids[m.ID] {
				t.Errorf("%s, %s: it repeats the card or another mutant", e.Name, m.ID)
			}
			if e.SourceLine(m.Line) == "" || m.Change == "" || m.Catch == "" {
				t.Errorf("%s, %s: line %d, %q, %q", e.Name, m.ID, m.Line, m.Change, m.Catch)
			}
			seen[tree], ids[m.ID] = true, true
		}
		if len(mutants) == 0 || fingerprint(e.Card) != original {
			t.Errorf("%s has no mutants, or was itself changed", e.Name)
		}
	}
}

// fingerprint is a card's text, and where it is muted.
func fingerprint(card *def.Card) string {
	text := []byte(syntax.Print(card, syntax.Printed{}))
	for _, face := range card.Faces {
		def.New(def.OpList, face.Abilities...).Walk(func(n *def.Node) { text = append(text, byte(n.Flags/def.FlagMuted)) })
	}
	return string(text)
}

func ExampleOf() {
	file := syntax.Parse("mine.cards", "CARD Sip\nCOST W\nTYPE Instant\nSPELL\n  gain-life you, 2\nEND\n", 1)
	for _, m := range mutant.Of(file.Blocks[0], mutant.Options{}) {
		fmt.Printf("line %d: %s\n", m.Line, m.Change)
	}
	// Output:
	// line 5: `gain-life you, 2` does nothing
	// line 5: `you` becomes `opponent` in `gain-life you, 2`
	// line 5: `you` becomes `player` in `gain-life you, 2`
	// line 5: 2 becomes 1 in `gain-life you, 2`
	// line 5: 2 becomes 3 in `gain-life you, 2`
}
