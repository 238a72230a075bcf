package mutant

import (
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cardkit/syntax"
)

func TestNeedlessMutantsAreLeftOutAndTheirNeighborsAreNot(t *testing.T) {
	const pile = "SPELL\n  remember $cards, top(3, you)\n  choose you, $card, $cards\n"
	const token = "SPELL\n  create-token you, 1\n    token: token([artifact, Clue])\n      activated [{2}, sacrifice(this)]\n        draw you, "
	const raid = ", if: during(turn, of: you) & happened(attacks(permanent))\n  draw you, 1"
	const reroute = "\n  reroute moves(this, to: graveyard), library\n    shuffle owner-of(this)"
	const hurt = " & where(happened(loses-life(it)))"
	const theirs = "SPELL\n  target $it, land & controlled-by(opponent)"
	const mightiest = "greatest(creature & controlled-by(you), power(it))"
	const exiled = "\n  move $it, exile, as: $gone\n  draw you, count(red & card & $gone)"
	const peek = "\n  may you\n    move $cards, hand, as: $card\n  if !exists($card)\n    move $cards, exile"
	const offer = "SPELL\n  remember $takers, !permanent\n  for-each $each, player\n    may-pay $each, life(1)\n      remember $takers, $each\n"
	const gather = "SPELL\n  remember $all, !permanent\n  choose you, $card, in(graveyard)\n  remember $all, $all | $card\n  move $all, "
	const maybe = "  may you\n    choose you, $card, in(graveyard)\n  move $card, hand"
	const host = ", when: count(attacking & controlled-by(you)) "
	const theirCards = "SPELL\n  target $it, in(graveyard, of: opponent)"
	const encore = "STATIC from: graveyard\n  may-play you, this, "
	const exiles = "\n  move $it, exile, as: $gone\n  if exists($gone)\n    "
	const draws = "\n  draw you, 1"
	for _, c := range []struct{ change, needless, needed string }{
		{"`!$card` is dropped", pile + "  move $card, hand\n  move $cards & !$card, exile", pile + "  may you\n    move $card, hand\n  move $cards & !$card, exile"},
		{"the cost `{2}` is dropped", token + "1", token + "2"},
		{"is not checked again", "TRIGGERED dies(creature), if: during(turn, of: you)\n  draw you, 1", "TRIGGERED dies(creature), if: !happened(draws(you))\n  draw you, 1"},
		{"`one-or-more` is dropped", "TRIGGERED dies(creature), per-turn: 1, one-or-more\n  draw you, 1", "TRIGGERED dies(creature), per-turn: 2, one-or-more\n  draw you, 1"},
		{"`opponent` becomes `player`", "SPELL\n  draw opponent & where(life(it) > life(you)), 1", "SPELL\n  draw opponent & where(life(it) >= life(you)), 1"},
		{"`land` is dropped", pile + "  remember $lands, $cards & land", pile + "  remember $lands, $cards & land\n  reveal $lands"},
		{"`during(turn, of: you)` is dropped", "TRIGGERED beginning-of(end, you)" + raid, "TRIGGERED enters(this)" + raid},
		{"`player` in `beginning-of", "TRIGGERED beginning-of(end, you)" + raid, "TRIGGERED beginning-of(end, you), if: happened(draws(you))\n  draw you, 1"},
		{"`owner-of(this)` becomes `you`", "STATIC from: hand" + reroute, "STATIC from: stack" + reroute},
		{"is every opponent", "SPELL\n  if exists(opponent" + hurt + ")\n    draw you, 1", "SPELL\n  if count(opponent" + hurt + ") = 1\n    draw you, 1"},
		{"`opponent` in `exists", "SPELL\n  if exists(you & where(day))\n    draw you, 1", "SPELL\n  if exists(you & where(life(it) > 5))\n    draw you, 1"},
		{"`controlled-by(opponent)` is dropped", theirs + ", per: opponent\n  tap $it", theirs + "\n  tap $it"},
		{"`creature` is dropped", "SPELL\n  draw you, " + mightiest, "SPELL\n  if " + mightiest + " < 0\n    draw you, 1"},
		{"`card` is dropped", "SPELL\n  target $it, in(graveyard)" + exiled, "SPELL\n  target $it, permanent" + exiled},
		{"`card` is dropped", "TRIGGERED moves(red & card, from: library)\n  draw you, 1", "TRIGGERED moves(red & card, to: graveyard)\n  draw you, 1"},
		{"`card` is dropped", "SPELL\n  exile-until you, red & card, $gone\n  draw you, count(card & $gone)", "SPELL\n  draw you, count(red & card)"},
		{"`card` is not asked", "SPELL\n  discard you, 1, as: $gone\n  draw you, count((red | land) & card & $gone)", "SPELL\n  draw you, count((red | land) & card)"},
		{"`spell` is dropped", "TRIGGERED copies(you, red & spell)\n  draw you, 1", "SPELL\n  draw you, count(red & spell)"},
		{"`ability-of(this | other)` is dropped", "SPELL\n  draw you, count(ability-of(red) & ability-of(this | other))", "SPELL\n  draw you, count(controlled-by(you) & ability-of(this | other))"},
		{"`!exists($card)` is dropped", "SPELL\n  remember $cards, top(1, you)" + peek, "SPELL\n  remember $cards, top(2, you)" + peek},
		{"`$each` becomes `you` in `remember", offer + "  if exists($takers)\n    draw you, 1", offer + "  draw $takers, 1"},
		{"`!permanent` is dropped", gather + "battlefield", gather + "hand"},
		{"is part of the block", "SPELL\n" + maybe, "SPELL\n  choose you, $card, in(exile)\n" + maybe},
		{"`exists($gone)` is dropped", theirs + exiles + "cast you, $gone", theirs + exiles + "draw you, 1"},
		{"`other` is dropped", "ACTIVATED [{T}, tap(other & red)]" + draws, "ACTIVATED [{1}, tap(other & red)]" + draws},
		{"`owned-by(you)` is dropped", "SPELL\n  reveal owned-by(you) & in(exile, of: you)", "SPELL\n  reveal owned-by(you) & in(exile)"},
		{"`you` becomes `player` in `in(", "SPELL\n  reveal owned-by(you) & in(exile, of: you)", "SPELL\n  reveal red & in(exile, of: you)"},
		{"`!$it` is dropped", theirs + "\n  tap $it | !$it & red", theirs + "\n  untap $it\n  tap land | !$it & red"},
		{"is not checked again", "TRIGGERED dies(creature), if: power(that-object) > 2" + draws, "TRIGGERED dies(creature), if: power(that-object) > power(this)" + draws},
		{"`controlled-by(you)` is dropped", "TRIGGERED attacks(red & controlled-by(you))" + host + ">= 2" + draws, "TRIGGERED attacks(red & controlled-by(you)), when: count(attacking) >= 2" + draws},
		{"`land` is dropped", "SPELL\n  draw you, basic-land-types-among(land & tapped)", "SPELL\n  draw you, colors-among(land & tapped)"},
		{"`other` is dropped", "KEYWORD escape(exile(other & in(graveyard, of: you)))", "ACTIVATED exile(other & in(graveyard, of: you)), from: graveyard" + draws},
		{"`creature` is dropped", "SPELL\n  goad creature & red", "SPELL\n  tap creature & red"},
		{"`card` is dropped", "SPELL\n  mill you, 1, as: $gone\n  draw you, count(red & card & $gone)", "SPELL\n  draw you, count(red & card)"},
		{"`opponent` becomes `player` in `in(", theirCards + ", per: opponent\n  move $it, exile", theirCards + "\n  move $it, exile"},
		{"`spells-only` is dropped", encore + "extra-cost: life(1), spells-only", encore + "spells-only"},
		{"lasts for ever", encore + "as: $it\n    lasting this-turn\n      reroute moves($it, to: graveyard), exile", encore + "as: $it\n    lasting this-turn\n      reroute dies(creature), exile"},
		{"becomes `party-size(creature) >=", "SPELL\n  if party-size(creature) = 4\n    draw you, 1", "SPELL\n  if party-size(creature) = 3\n    draw you, 1"},
		{"`is(this, in(graveyard))` is dropped", "ACTIVATED {1}, only-if: is(this, in(graveyard)), from: graveyard" + draws, "TRIGGERED draws(you), if: is(this, in(graveyard)), from: graveyard" + draws},
	} {
		for abilities, wanted := range map[string]bool{c.needless: false, c.needed: true} {
			file := syntax.Parse("a.cards", "CARD Ox\nCOST 1\nTYPE "+map[bool]string{true: "Sorcery", false: "Artifact"}[abilities[0] == 'S']+"\n"+abilities+"\nEND\n", 1)
			if err := file.Err(); err != nil {
				t.Fatal(err)
			}
			is := func(m Mutant) bool { return strings.Contains(m.Change, c.change) }
			if slices.ContainsFunc(Of(file.Blocks[0], Options{}), is) != wanted || slices.ContainsFunc(Needless(file.Blocks[0]), is) == wanted {
				t.Errorf("%s\nshould have the mutant in which %s: %t", abilities, c.change, wanted)
			}
		}
	}
}

func TestATermThatIsWrittenTwiceIsDroppedTwice(t *testing.T) {
	file := syntax.Parse("a.cards", "CARD Ox\nCOST 1\nTYPE Artifact\nACTIVATED {1}\n  tap other & red & other\nEND\n", 1)
	for _, m := range Of(file.Blocks[0], Options{}) {
		if strings.Contains(m.Change, "`other` is dropped") && !strings.Contains(syntax.Inline(m.Card.Faces[0].Abilities[0]), "other") {
			return
		}
	}
	t.Error("no mutant is without `other`")
}

func TestAPriceNeedNotAskWhatItsTargetsAreSureToBe(t *testing.T) {
	for target, want := range map[string]int{"creature": 1, "permanent": 0} {
		const priced = "ACTIVATED {2}, prices: costs-less(this-ability, count(cost-targets & red & creature))\n  target $it, "
		file := syntax.Parse("a.cards", "CARD Ox\nCOST 1\nTYPE Artifact\n"+priced+target+"\n  tap $it\nEND\n", 1)
		if got := Needless(file.Blocks[0]); file.Err() != nil || len(got) != want {
			t.Errorf("with the target %s, needless: %v, %v", target, got, file.Err())
		}
	}
}
