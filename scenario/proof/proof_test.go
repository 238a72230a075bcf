package proof_test

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/features"
	"github.com/manaproof/manaproof/golden"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/proof"
)

var builtin = scenario.Workspace{Features: features.FS, Golden: golden.FS}

func file(name, content string) fstest.MapFS { return fstest.MapFS{name: {Data: []byte(content)}} }

func prove(t *testing.T, w scenario.Workspace, name string, paths ...string) *proof.Proof {
	t.Helper()
	pool, err := w.Pool()
	if err != nil {
		t.Fatal(err)
	}
	e, err := pool.Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	prover := proof.Prover{Auditor: &account.Auditor{Pool: pool}, Workspace: w, Builtin: builtin}
	proofs, err := prover.Prove(t.Context(), []*cards.Entry{e}, paths...)
	if err != nil {
		t.Fatal(err)
	}
	return proofs[0]
}

// proveOwn proves the card Sample, whose block has these lines.
func proveOwn(t *testing.T, notes, block, scenarios string) *proof.Proof {
	t.Helper()
	return prove(t, scenario.Workspace{
		Cards:    file("mine/a.cards", notes+"CARD Sample\n"+block+"\nEND\n"),
		Features: file("a.feature", "Feature: A\n"+scenarios),
	}, "Sample")
}

func survivor(p *proof.Proof, name string) *proof.Survivor {
	if i := slices.IndexFunc(p.Survivors, func(s proof.Survivor) bool { return strings.HasPrefix(s.ID, name+"-") }); i >= 0 {
		return &p.Survivors[i]
	}
	return nil
}

func wantRefused(t *testing.T, p *proof.Proof, parts ...string) {
	t.Helper()
	if p.Live() {
		t.Fatal(p.Summary())
	}
	for _, part := range parts {
		if missing := p.Missing().Error(); !strings.Contains(missing, part) {
			t.Errorf("the refusal lacks %q:\n%s", part, missing)
		}
	}
}

// edited is one shipped set, as a workspace's own, with some text of one block replaced.
func edited(t *testing.T, name, old, now string) scenario.Workspace {
	t.Helper()
	e, _ := cards.Builtin().Find(name)
	if !strings.Contains(e.Source, old) {
		t.Fatalf("%s has no %q", name, old)
	}
	folder := fstest.MapFS{}
	paths, _ := fs.Glob(cards.FS, e.Set.Dir+"/*.*")
	for _, path := range paths {
		data, _ := fs.ReadFile(cards.FS, path)
		folder[path] = &fstest.MapFile{Data: []byte(strings.Replace(string(data), e.Source, strings.Replace(e.Source, old, now, 1), 1))}
	}
	return scenario.Workspace{Cards: folder, Features: features.FS, Golden: golden.FS}
}

const weakTerror = `Feature: Terror
@proves:terror
Scenario: The Bears die
  Given Alice controls 2 "Swamp"
  And Alice has "Terror" in hand
  And Bob controls "Grizzly Bears"
  When Alice casts "Terror" targeting "Grizzly Bears"
  And the stack resolves
  Then Bob has "Grizzly Bears" in graveyard
`

func TestWeakTerrorIsRefused(t *testing.T) {
	w := scenario.Workspace{Features: file("terror.feature", weakTerror)}
	wantRefused(t, prove(t, w, "Terror", "features"), "nonblack", "nonartifact", "regeneration")
	if p := prove(t, w, "Terror"); !p.Live() {
		t.Errorf("without a path, the embedded proof should count:\n%v", p.Missing())
	}
}

func TestTerrorWithoutNonblackIsRefusedWhateverItsScenarios(t *testing.T) {
	w := edited(t, "Terror", " & !black", "")
	w.Features = file("terror.feature", weakTerror+`
@proves:terror
Scenario: All that the block says
  Given Alice controls 2 "Swamp"
  And Alice has "Terror" in hand
  And Bob controls "Uthden Troll", "Mountain", "Juggernaut"
  Then Alice cannot cast "Terror" targeting "Juggernaut" because of target
  And Alice cannot cast "Terror" targeting "Mountain" because of target
  When Alice casts "Terror" targeting "Uthden Troll"
  And Bob activates "Uthden Troll"
  And the stack resolves
  Then Bob has "Uthden Troll" in graveyard
`)
	p := prove(t, w, "Terror")
	if p.Killed != p.Mutants {
		t.Errorf("every mutant should die: %v", p.Missing())
	}
	wantRefused(t, p, "nonblack")
}

func TestLostYouIsRefused(t *testing.T) {
	const oneSided = `Feature: Refueler
@proves:elvish-refueler
Scenario: Its controller exhausts again in a later turn
  Given Alice controls "Elvish Refueler", 2 "Forest"
  When Alice activates "Elvish Refueler"
  And the game advances to Alice's upkeep
  Then Alice can activate "Elvish Refueler"
`
	w := scenario.Workspace{Features: file("a.feature", oneSided)}
	wantRefused(t, prove(t, w, "Elvish Refueler", "features"), "`you` becomes `player` in `renew-exhaust you`", "look at the other player")

	w = edited(t, "Elvish Refueler", "renew-exhaust you", "renew-exhaust player")
	wantRefused(t, prove(t, w, "Elvish Refueler"), "Run again")
	w.Features = file("a.feature", oneSided)
	wantRefused(t, prove(t, w, "Elvish Refueler"), `"you"`)
}

const (
	ritual     = "COST 0\nTYPE Sorcery\nSPELL\n  add-mana you, {R}"
	castRitual = `@proves:sample
Scenario: It pays for a spell
  Given Alice has "Sample", "Lightning Bolt" in hand
  When Alice casts "Sample"
  And the stack resolves
`
	spendMana = `  When Alice casts "Lightning Bolt" targeting Bob
  And the stack resolves
  Then Bob has 17 life
`
)

func TestWrongEffectDiesOnlyAtAThen(t *testing.T) {
	p := proveOwn(t, "", ritual, castRitual+spendMana)
	if s := survivor(p, "skip-add-mana"); s == nil || s.Stumble == nil || s.Stumble.Line != 7 {
		t.Fatalf("a refused action should derail the mutant, and not kill it:\n%v", p.Missing())
	}
	wantRefused(t, p, "It only derails features/a.feature:7", "add one before that step")
	if survivor(p, "cost-more") != nil {
		t.Error("a refused action should kill a mutant of a cost")
	}
	if p := proveOwn(t, "", ritual, castRitual+"  Then Alice has {R} in her mana pool\n"+spendMana); survivor(p, "skip-add-mana") != nil {
		t.Errorf("a check should kill it:\n%v", p.Missing())
	}
}

func TestDroppedEffectKeepsItsRequests(t *testing.T) {
	p := proveOwn(t, "", "COST 0\nTYPE Sorcery\nSPELL\n  target $p, player\n  discard $p, 1", `@proves:sample
Scenario: Nothing is checked of the discard
  Given Alice has "Sample" in hand
  And Bob has "Forest", "Island" in hand
  When Alice casts "Sample" targeting Bob
  And the stack resolves
  And Bob answers "discard" with "Forest"
  Then Alice has "Sample" in graveyard
`)
	if s := survivor(p, "skip-discard"); s == nil || s.Stumble != nil {
		t.Errorf("the scenario should pass on the muted effect:\n%v", p.Missing())
	}
	if survivor(p, "count-more") != nil {
		t.Error("a refused answer should kill a mutant of what is asked")
	}
}

func TestLostTriggerReachesItsCheck(t *testing.T) {
	const scenarios = `@proves:sample
Scenario: Upkeep
  Given Alice controls "Sample"
  When the game advances to Alice's upkeep
  And the stack resolves
  Then %s
`
	const block = "TYPE Enchantment\nTRIGGERED beginning-of(upkeep, you)\n  gain-life you, 1"
	for check, survives := range map[string]bool{"Alice has 21 life": false, "Bob has 20 life": true} {
		if p := proveOwn(t, "", block, fmt.Sprintf(scenarios, check)); (survivor(p, "drop-triggered") != nil) != survives {
			t.Errorf("with %q: %s\n%v", check, p.Summary(), p.Missing())
		}
	}
}

func TestEndlessMutantDies(t *testing.T) {
	p := proveOwn(t, "", "TYPE Enchantment\nTRIGGERED becomes-untapped(land & !basic)\n  tap that-object\n  untap that-object\n  gain-life you, 1", `@proves:sample
Scenario: A basic land doesn't start the loop
  Given Alice controls "Sample", tapped "Forest"
  When the game advances to Alice's draw step
  Then Bob has 20 life
`)
	if len(p.Faults) > 0 || survivor(p, "drop-nonbasic") != nil {
		t.Errorf("the mutant that loops should die:\n%v", p.Missing())
	}
}

func TestMutantThatPilesUpEffectsDies(t *testing.T) {
	const block = "TYPE Enchantment\nTRIGGERED state(life(you) <= 10), if: is(this, enchantment)\n  lasting forever\n    affect this\n      set-types creature\n      base-pt 3, 5"
	p := proveOwn(t, "", block, `@proves:sample
Scenario: It wakes once
  Given Alice controls "Sample"
  And Alice has 10 life
  When the game advances to Alice's end step
  Then "Sample" is 3/5
`)
	if len(p.Faults) > 0 || survivor(p, "drop-is") != nil {
		t.Errorf("the mutant that loops should die:\n%v", p.Missing())
	}
}

const (
	pebble     = "COST 0\nTYPE Artifact"
	castPebble = `Scenario: It is cast
  Given Alice has "Sample" in hand
  When Alice casts "Sample"
  And the stack resolves
  Then Alice controls "Sample"
`
	ownPebble = "Scenario: It is there\n  Given Alice controls \"Sample\"\n  Then \"Sample\" is an artifact\n"
)

func TestConditionsOfBeingLive(t *testing.T) {
	const proves = "@proves:sample\n"
	live := proveOwn(t, "", pebble, proves+castPebble)
	if !live.Live() || live.Killed != 2 {
		t.Fatalf("%s\n%v", live.Summary(), live.Missing())
	}
	wantRefused(t, proveOwn(t, "", pebble+" # INEXACT: it shines -- no node says that", proves+castPebble), "marked INEXACT")
	arrival := survivor(proveOwn(t, "", pebble, proves+ownPebble), "never-arrives").ID
	for _, c := range []struct{ name, notes, scenarios, want string }{
		{"no tag", "", castPebble, "no scenario is tagged @proves:sample"},
		{"never cast", "", proves + ownPebble, "cast it, and check the result"},
		{"result not checked", "", proves + strings.Replace(castPebble, `Alice controls "Sample"`, "Bob has 20 life", 1), "never reaches the battlefield"},
		{"generated", "", "@generated " + proves + castPebble, "prove nothing"},
		{"failing", "", proves + castPebble + proves + "Scenario: Wrong\n  Given Alice controls \"Sample\"\n  Then Bob has 1 life\n", "Bob has 20 life"},
		{"known bug", "", proves + castPebble + "@known-bug " + proves + "Scenario: Bug\n  Given Alice controls \"Sample\"\n  Then Bob has 1 life\n", "is a known bug"},
		{"absent", "", proves + castPebble + proves + "Scenario: Other\n  Then Bob has 20 life\n", "takes no part"},
		{"in a library", "", proves + castPebble + proves + "Scenario: Other\n  Given Alice has \"Sample\" in library\n  Then Bob has 20 life\n", "takes no part"},
		{"only drawn", "", proves + castPebble + proves + "Scenario: Other\n  Given Bob has \"Sample\" on top of his library\n" +
			"  When the game advances to Bob's draw step\n  Then Bob has \"Sample\" in hand\n  And Alice cannot see \"Sample\"\n", "takes no part"},
		{"idle", "", proves + castPebble + proves + "Scenario: Other\n  Given Alice controls \"Sample\"\n  Then Bob has 20 life\n", "takes no part"},
		{"unreadable", "", proves + castPebble + "  Next Bob has 20 life\n", "features/a.feature:8"},
		{"inexact", "# INEXACT: it shines -- no node says that\n", proves + castPebble, "marked INEXACT"},
		{"inexact, mistyped", "# INEXCAT: it shines -- no node says that\n", proves + castPebble, "marked INEXACT"},
		{"stale note", "# EQUIVALENT drop-x-0000 -- gone\n", proves + castPebble, "cards/mine/a.cards:1: stale EQUIVALENT note"},
		{"note on a mutant that dies", "# EQUIVALENT " + arrival + " -- surely\n", proves + castPebble, "is not equivalent"},
	} {
		t.Run(c.name, func(t *testing.T) { wantRefused(t, proveOwn(t, c.notes, pebble, c.scenarios), c.want) })
	}
}

func TestWaysOfTakingPart(t *testing.T) {
	const tablet = "TYPE Enchantment\nTRIGGERED beginning-of(upkeep, you)\n  gain-life you, 1"
	for _, c := range []struct{ name, block, steps string }{
		{"tried from a hand", pebble, "Given Alice has \"Sample\" in hand\nThen Alice can cast \"Sample\""},
		{"examined in a hand", pebble, "Given Alice has \"Sample\" in hand\nThen \"Sample\" in hand is an artifact"},
		{"a trigger stays quiet", tablet, "Given Alice controls \"Sample\"\nWhen the turn ends\nThen Alice has 20 life"},
		{"only a mutant shows it", "TYPE Artifact\nACTIVATED {T}\n  add-mana you, {G}",
			"Given Alice controls \"Sample\"\nAnd Alice has \"Llanowar Elves\" in hand\nThen Alice can cast \"Llanowar Elves\""},
	} {
		if p := proveOwn(t, "", c.block, "@proves:sample\nScenario: A\n"+c.steps+"\n"); len(p.Faults) > 0 {
			t.Errorf("%s: %v", c.name, p.Faults)
		}
	}
}

func TestEquivalentNoteExcusesASurvivor(t *testing.T) {
	const block = "TYPE Enchantment\nSTATIC\n  while life(you) >= life(you)\n    hand-size you, size: 3"
	const scenarios = "@proves:sample\nScenario: There\n  Given Alice controls \"Sample\"\n  Then Bob has 20 life\n"
	before := proveOwn(t, "", block, scenarios)
	after := proveOwn(t, "# EQUIVALENT "+survivor(before, "drop-life").ID+" -- always true\n", block, scenarios)
	if len(after.Faults) > 0 || after.Equivalent != 1 || len(after.Survivors) != len(before.Survivors)-1 {
		t.Errorf("%s\n%v", after.Summary(), after.Missing())
	}
}

func TestGoldenLogKillsNothing(t *testing.T) {
	w := scenario.Open(t.TempDir())
	w.Cards = file("mine/a.cards", "CARD Sample\n"+ritual+"\nEND\n")
	w.Features = file("a.feature", "Feature: A\n"+castRitual+"  Then the log matches its golden file\n")
	suite, err := scenario.Load(w, scenario.Selection{})
	if err != nil {
		t.Fatal(err)
	}
	review, _, err := suite.SurveyGoldens(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	review.Changes[0].Accept()
	if _, err := review.Write(t.Context()); err != nil {
		t.Fatal(err)
	}
	if p := prove(t, w, "Sample"); len(p.Faults) > 0 || survivor(p, "skip-add-mana") == nil {
		t.Errorf("the log should match, and prove nothing:\n%v", p.Missing())
	}
}

func TestOnlyTheFilesThatNameACardAreParsed(t *testing.T) {
	folder := file("a.feature", "Feature: A\n@proves:<card>\n"+strings.NewReplacer("Scenario", "Scenario Outline", "Sample", "<card>").Replace(castPebble)+
		"  Examples:\n    | card |\n    | Sample |\n")
	folder["broken.feature"] = &fstest.MapFile{Data: []byte("@proves:terror\nFeture: B")}
	if p := prove(t, scenario.Workspace{Cards: file("mine/a.cards", "CARD Sample\n"+pebble+"\nEND\n"), Features: folder}, "Sample"); !p.Live() {
		t.Error(p.Missing())
	}
}

func shippedLedger(tb testing.TB, doubt bool) *proof.Ledger {
	tb.Helper()
	prover := proof.Prover{Auditor: &account.Auditor{Pool: cards.Builtin()}, Builtin: builtin, DoubtShipped: doubt}
	ledger, err := prover.Ledger(tb.Context(), cards.Builtin().Sets)
	if err != nil {
		tb.Fatal(err)
	}
	return ledger
}

// The verdicts are the same when the shipped notes are played against, so random play refutes none of those.
// That takes a second for each note, and is left to CI.
func TestShippedLedger(t *testing.T) {
	first, second := shippedLedger(t, false), shippedLedger(t, os.Getenv("MANAPROOF_CHECK_COMPILED") != "")
	for i, row := range first.Cards {
		if again := second.Cards[i]; row.Proof != nil && (row.Killed != again.Killed || row.Proof.Missing().Error() != again.Proof.Missing().Error()) {
			t.Errorf("%s has two verdicts: %s; %s", row.Name, row.Proof.Summary(), again.Proof.Summary())
		}
	}
	wantThreePlayersNeeded(t, first)
	if total := first.Total; total.Equivalent*50 >= total.Mutants {
		t.Errorf("%d of %d mutants are noted as equivalent, which is not under 2%%", total.Equivalent, total.Mutants)
	}
}

func BenchmarkLedger(b *testing.B) {
	for b.Loop() {
		shippedLedger(b, false)
	}
}

func ExampleProver_Prove() {
	pool := cards.Builtin()
	prover := proof.Prover{Auditor: &account.Auditor{Pool: pool}, Workspace: scenario.Workspace{Features: file("terror.feature", weakTerror)}}
	terror, _ := pool.Find("Terror")
	proofs, err := prover.Prove(context.Background(), []*cards.Entry{terror}, "features")
	if err != nil {
		panic(err)
	}
	for _, s := range proofs[0].Survivors {
		fmt.Println(s.Change)
	}
	// Output:
	// `creature` is dropped from the filter
	// `!artifact` (nonartifact) is dropped from the filter
	// `!black` (nonblack) is dropped from the filter
	// `black` becomes `red` in `target $victim, creature & !artifact & !black`
	// `no-regeneration` is dropped, so regeneration saves it
}

// Each of these mistakes passes a scenario that plays the card once and looks at the end.
func TestPlausibleMistakesInShippedCardsAreRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"Time Stop", "  end-turn\n", ""},
		{"Fireball", "STATIC from: stack\n  costs-more this, max(target-count - 1, 0)\n", ""},
		{"Wild Growth", "controller-of", "owner-of"},
		{"Fling", "damage this", "damage $flung"},
		{"Nether Shadow", "if:", "when:"},
		{"Live Fast", "draw you, 2\n  lose-life you, 2", "lose-life you, 2\n  draw you, 2"},
		{"Stone Quarry", "STATIC\n  as-enters this\n    tap that-object", "TRIGGERED enters(this)\n  tap this"},
		{"Self-Assembler", "enters(this)", "enters(Assembly-Worker)"},
		{"Filigree Familiar", "dies(this)", "moves(this, to: graveyard)"},
		{"Inspired Charge", "controlled-by", "owned-by"},
	} {
		if p := prove(t, edited(t, c[0], c[1], c[2]), c[0]); p.Live() || p.Entry.Card == nil {
			t.Errorf("with %q for %q: %s", c[2], c[1], p.Summary())
		}
	}
}
