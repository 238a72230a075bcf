package syntax_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

func mustParse(t testing.TB, source string) *syntax.Block {
	t.Helper()
	file := syntax.Parse("a.cards", source, 1)
	if err := file.Err(); err != nil || len(file.Blocks) != 1 {
		t.Fatalf("%d blocks, error %v, in:\n%s", len(file.Blocks), err, source)
	}
	return file.Blocks[0]
}

func checkRoundTrip(t testing.TB, b *syntax.Block) {
	t.Helper()
	printed := syntax.Print(b.Card, b.Printed)
	if !syntax.SameCard(b.Card, mustParse(t, printed).Card) {
		t.Fatalf("printing changes the card:\n%s", printed)
	}
}

// relic is a block whose abilities start on line 3.
func relic(abilities string) string { return "CARD Relic\nTYPE Sorcery\n" + abilities + "\nEND\n" }

func TestTree(t *testing.T) {
	b := mustParse(t, relic("ACTIVATED [{1}{R}, {T}, sacrifice(Wall)], sorcery-speed\n  target $x, !black\n  damage this, -2 * X, $x"))
	x, this := &def.Node{Op: def.OpVar, Text: "$x"}, def.New(def.OpThis)
	want := def.New(def.OpActivated, def.New(def.OpList,
		&def.Node{Op: def.OpMana, Mana: def.ManaCost{Exists: true, Generic: 1, Pips: [def.Symbols]int16{def.Red: 1}}},
		def.New(def.OpCostTap), def.New(def.OpCostSacrifice, &def.Node{Op: def.OpSubtype, Text: "Wall"}),
	)).Flagged(def.FlagSorcerySpeed).With(def.RoleBody, def.New(def.OpList,
		def.New(def.OpTarget, x, def.New(def.OpNot, &def.Node{Op: def.OpColor, N: int32(def.Black)})),
		def.New(def.OpDamage, this, def.New(def.OpProduct, &def.Node{Op: def.OpNumber, N: -2}, def.New(def.OpX)), x),
	))
	got := b.Card.Faces[0].Abilities[0]
	if !syntax.SameNode(want, got) {
		t.Errorf("got %s, want %s", syntax.Inline(got), syntax.Inline(want))
	}
	if n := got.Arg(def.RoleBody).Args[1].Arg(def.RoleWhat); n.Line != 5 || n.Column != 24 {
		t.Errorf("the last argument is at %d:%d, want 5:24", n.Line, n.Column)
	}
}

func TestSpellings(t *testing.T) {
	for written, want := range map[string]string{
		"SPELL\n\tdraw(you, 1)":                                                    "spell(do: draw(you, 1))",
		"spell\n  DRAW count: 1, player: You # why":                                "spell(do: draw(you, 1))",
		"SPELL\n  draw you, 1 + 2 * 3 - (X-1)":                                     "spell(do: draw(you, 1 + 2 * 3 - (X - 1)))",
		"SPELL\n  tap (red & (land & goblin)) | (blue | tapped)":                   "spell(do: tap(red & land & Goblin | blue | tapped))",
		"SPELL\n  move tapped, battlefield, tapped":                                "spell(do: move(tapped, battlefield, tapped))",
		"SPELL\n  tap (red |\nblue)":                                               "spell(do: tap(red | blue))",
		"SPELL\n  tap named(“Urza’s\u00a0Relic”)":                                  `spell(do: tap(named("Urza's Relic")))`,
		"SPELL\n  if X != 1\n    end-turn\n  else\n    draw-game":                  "spell(do: if(!(X = 1), end-turn, else: draw-game))",
		"SPELL\n  unless you, {1}\n    end-turn":                                   "spell(do: unless(you, {1}, end-turn))",
		"SPELL\n  put-counters 1, −1/−0, this":                                     "spell(do: put-counters(1, -1/-0, this))",
		"STATIC\n  affect this\n    lose enchant\n    gain\n      flying, crew(1)": "static(affect(this, [lose(enchant), gain([flying, crew(1)])]))",
		"KEYWORD First-Strike":                                                     "first-strike",
	} {
		if got := syntax.Inline(mustParse(t, relic(written)).Card.Faces[0].Abilities[0]); got != want {
			t.Errorf("%q reads as %s, want %s", written, got, want)
		}
	}
}

func TestHeaders(t *testing.T) {
	b := mustParse(t, "    card Odd  One\n      cost x{g/r}2\n      Super snow\n      type creature — elf time lord\n      pt */ 1+*\n      color U red\n      ORACLE One — “two”.\n      ORACLE #3\n    end\n")
	want := "CARD Odd One\nCOST {X}{2}{R/G}\nCOLOR blue red\nTYPE Snow Creature\nSUB Elf Time Lord\nPT */1+*\nORACLE One — “two”.\nORACLE #3\nEND\n"
	if got := syntax.Print(b.Card, b.Printed); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestFuseOnTheSecondHalfAloneIsRefused(t *testing.T) {
	const half = "TYPE Instant\nSPELL\n  draw you, 1\n"
	err := syntax.Parse("a.cards", "CARD Ebb // Flow\nLAYOUT split\nFACE Ebb\n"+half+"FACE Flow\n"+half+"KEYWORD fuse\nEND\n", 1).Err()
	if err == nil || !strings.Contains(err.Error(), "only the second half has fuse") {
		t.Errorf("got %v", err)
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct{ abilities, place, message string }{
		{"SPELL\n  destoy this", "4:3", `Did you mean "destroy"?`},
		{"TRIGERED dies(this)\n  end-turn", "3:1", `Did you mean "TRIGGERED"?`},
		{"draw you, 1", "3:1", "starts no line"},
		{"SUB Wall\n  KEYWORD flying\nSUB Wall", "5:1", "a second SUB"},
		{"COST 2Q", "3:6", "not a mana symbol"},
		{"PT 2", "3:4", "not a power and toughness"},
		{"SUPER Legendery", "3:7", `Did you mean "Legendary"?`},
		{"FACE Other", "3:1", "belong to no face"},
		{"LAYOUT split", "1:1", "two faces"},
		{"ACTIVATED {0}\n  create-token you, 1, token(battle)", "4:30", "only a card can be a battle"},
		{"ACTIVATED [{1}, nonzero-x]\n  draw you, 1", "3:17", "has no X"},
		{"ACTIVATED {0}, from: library\n  draw you, 1", "3:1", "can't see"},
		{"ACTIVATED {0}, from: hand, by: opponent\n  draw you, 1", "3:1", "can't see"},
		{"ACTIVATED {T}\n  may you\n    add-mana you, {G}", "5:5", "always followed"},
		{"ACTIVATED {T}\n  add-mana you, {G}\n  add-mana you, {U}", "5:3", "one instruction"},
		{"ACTIVATED {T}\n  target @t, creature", "4:10", "belongs to one spell"},
		{"ACTIVATED {T}\n  let $x, 1\nACTIVATED {T}\n  choose-name you, $x", "6:20", "a chosen word"},
		{"STATIC\n  may-look you, damage-source", "4:17", "depends on other effects"},
		{"STATIC\n  costs-more targets-only(this), 1", "4:14", "what the targets are"},
		{"ACTIVATED {T}\n  let $n, 2\n  lasting this-turn\n    affect this\n      gain\n        activated {T}\n          draw you, $n", "9:21", "nothing sets `$n`"},
		{"ACTIVATED generic(count(in(stack)))\n  draw you, 1", "3:25", "abilities on the stack"},
		{"STATIC\n  while exists(in(stack))\n    affect this\n      boost 1, 1", "4:16", "abilities on the stack"},
		{"ACTIVATED {T}, from: hand\n  add-mana you, {C}", "3:1", "only a permanent can be tapped"},
		{"ACTIVATED generic(mana-value(former(this)))\n  draw you, 1", "3:30", "used to be"},
		{"ACTIVATED generic(times(activates(you, this)))\n  draw you, 1", "3:25", "have been activated"},
		{"KEYWORD", "3:1", "lists no ability"},
		{"KEYWORD first strike", "3:15", "found `strike`"},
		{"KEYWORD crew", "3:9", "lacks its `power`"},
		{"KEYWORD flying(2)", "3:16", "takes no arguments"},
		{"ACTIVATED {1}, {T}\n  end-turn", "3:16", "a list `[a, b]`"},
		{"ACTIVATED {1}{T}\n  end-turn", "3:11", "items of their own"},
		{"ACTIVATED {1}", "3:1", "lacks its `do`"},
		{"SPELL\n  draw you", "4:3", "lacks its `count`"},
		{"SPELL\n  draw 1, you", "4:8", "is an amount, but a selector"},
		{"SPELL\n  draw you, 1, count: 2", "4:13", "no place for `1`"},
		{"SPELL\n  draw you, 9999999", "4:13", "past the limit"},
		{"SPELL\n  destroy this, no-regenerashun", "4:17", `Did you mean "no-regeneration"?`},
		{"SPELL\n  destroy this, muted", "4:17", "no place for `muted`"},
		{"SPELL\n  tap in(hand, off: you)", "4:16", `Did you mean "of"?`},
		{"SPELL\n  tap (this\nSTATIC\n  cant-block this", "4:12", "`)` is needed"},
		{"SPELL\n  tap this\n    untap this", "5:5", "takes no indented lines"},
		{"SPELL\n    tap this\n  untap this", "5:3", "indentation"},
		{"SPELL\n  tap this\n  else\n    untap this", "5:3", "no argument named `else`"},
		{"SPELL\n  boost 1, 1", "4:3", "under `affect`"},
		{"SPELL\n  tap $x\n  target $x, land", "4:7", "nothing sets `$x`"},
		{"SPELL\n  target $x, land\n  target $x, land", "5:10", "already in use"},
		{"SPELL\n  target $x, land\n  draw you, $x", "5:13", "holds a selector"},
		{"SPELL\n  modes\n    mode\n      target $x, land\n    mode\n      tap $x", "8:11", "nothing sets `$x`"},
		{"SPELL\n  remember @a, this\nSTATIC\n  cant-block @b", "6:14", "nothing sets `@b`"},
		{"SPELL\n  may you\n    target $x, land", "5:5", "`target` can't stand here"},
		{"SPELL\n  one-of you\n    mode\n      target $x, land", "6:7", "`target` can't stand here"},
		{"SPELL\n  may you\n    modes mode", "5:5", "`modes` can't stand here"},
		{"SPELL\n  draw that-player, 1", "4:8", "refers to no event"},
		{"TRIGGERED dies(this)\n  create-emblem you, static(cant-block(that-object))", "4:40", "refers to no event"},
		{"SPELL\n  tap it", "4:7", "`it` refers to nothing"},
		{"SPELL\n  put-counters 1, enrgy, you", "4:19", `Did you mean "energy"?`},
		{"SPELL\n  put-counters 1, 1/1, this", "4:20", "+1/+1"},
		{"SPELL\n  add-mana you, {2}", "4:17", "not mana that can be added"},
		{"SPELL\n  tap " + strings.Repeat("(", 5000), "4:66", "nested deeper"},
		{"SPELL\n  draw you, 1" + strings.Repeat(" + 1", 100), "4:", "nested deeper"},
		{"SPELL" + strings.Repeat("\n  end-turn", syntax.MaxNodes), "", "limit of 5000 nodes"},
		{"ORACLE " + strings.Repeat("x", syntax.MaxBlockBytes), "1:1", "over the limit"},
		{"# INEXACT: no reason", "3", "incomplete"},
	} {
		file := syntax.Parse("a.cards", relic(c.abilities)+"CARD Sound\nTYPE Land\nEND\n", 1)
		bad, sound := file.Blocks[0], file.Blocks[1]
		if got := bad.Errors.Error(); bad.Card != nil || !strings.HasPrefix(got, "a.cards:"+c.place) || !strings.Contains(got, c.message) {
			t.Errorf("%.80q: want %q at %s, got:\n%.600s", c.abilities, c.message, c.place, got)
		}
		if sound.Card == nil {
			t.Errorf("%.80q spoils the next block", c.abilities)
		}
	}
}

func TestEveryFaultIsListed(t *testing.T) {
	file := syntax.Parse("a.cards", "stray\nCARD A\nCOST Q\nSPELL\n  a\n  b\nCARD B\nTYPE Land\nEND\n# INEXACT: a -- b\n", 11)
	var lines []int
	for _, d := range append(file.Errors, file.Blocks[0].Errors...) {
		lines = append(lines, d.Line)
	}
	if diff := cmp.Diff([]int{11, 20, 13, 15, 16, 12}, lines); diff != "" || file.Blocks[1].Card == nil {
		t.Errorf("%s\n%v", diff, file.Err())
	}
}

func TestNotesAndRows(t *testing.T) {
	file := syntax.Parse("a.cards", `# Refused cards are listed here
# REFUSED Some: Card -- dice, stickers
# inexact: a clause — a reason
# UNPROVEN Relic -- a.cards; ran once
CARD Relic
#WORDING you -- implied
TYPE Artifact
END
`, 1)
	wantRows := []syntax.Row{
		{Kind: syntax.Refused, Name: "Some: Card", Detail: "dice, stickers", File: "a.cards", Line: 2},
		{Kind: syntax.Unproven, Name: "Relic", Detail: "a.cards; ran once", File: "a.cards", Line: 4},
	}
	wantNotes := []syntax.Note{
		{Kind: syntax.Inexact, Subject: "a clause", Why: "a reason", File: "a.cards", Line: 3},
		{Kind: syntax.Wording, Subject: "you", Why: "implied", File: "a.cards", Line: 6},
	}
	if diff := cmp.Diff(wantRows, file.Rows) + cmp.Diff(wantNotes, file.Blocks[0].Notes); diff != "" {
		t.Error(diff)
	}
}

func TestValidateJudgesAlteredTrees(t *testing.T) {
	card := mustParse(t, relic("SPELL\n  target $x, land\n  tap $x")).Card
	body := card.Faces[0].Abilities[0].Arg(def.RoleBody)
	body.Args[1].Flags |= def.FlagMuted
	if faults := syntax.Validate(card); faults != nil {
		t.Errorf("a muted effect: %v", faults)
	}
	for name, effect := range map[string]*def.Node{
		"no target": body.Args[1], "no argument": def.New(def.OpTap), "a selector": def.New(def.OpThis),
		"a stray flag": def.New(def.OpEndTurn).Flagged(def.FlagTapped), "an empty chain": def.New(def.OpTap, def.New(def.OpAnd)),
	} {
		if body.Args = []*def.Node{effect}; len(syntax.Validate(card)) != 1 {
			t.Errorf("%s: got %v, want one fault", name, syntax.Validate(card))
		}
	}
}

func ExampleParse() {
	file := syntax.Parse("cards/mine/red.cards", "CARD Spark\nCOST R\nTYPE Instant\nSPELL\n  damage this, 1, opponnt\nEND\n", 1)
	fmt.Println(file.Err())
	// Output:
	// cards/mine/red.cards:5:19: unknown selector `opponnt`
	//   5 |   damage this, 1, opponnt
	//     |                   ^^^^^^^
	//   Did you mean "opponent"?
}
