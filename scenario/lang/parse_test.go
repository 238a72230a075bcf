package lang_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	_ "github.com/manaproof/manaproof/cardkit/syntax" // for the keywords that are macros
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

var rewrite = flag.Bool("rewrite", false, "rewrite the generated parts of docs/language.md")

func split(line string) (lang.Kind, string) {
	line, _, _ = strings.Cut(line, "\n")
	keyword, step, _ := strings.Cut(line, " ")
	return lang.Kind(slices.Index([]string{"", "Given", "When", "Then"}, keyword)), step
}

var sameMeaning = cmp.Options{cmpopts.IgnoreFields(lang.Word{}, "Text", "Span")}

func ExampleParse() {
	cmd, _ := lang.Parse(lang.When, `Bob casts "Disintegrate" with X=2 targeting Alice's "Hill Giant"`)
	fmt.Println(cmd.Player, cmd.Object.Text, cmd.X[0].N, lang.FormatList(cmd.Targets[0], lang.DefaultPlayers()))

	_, err := lang.Parse(lang.Given, `Alice contrlos "Forest"`)
	if e, ok := errors.AsType[*lang.Error](err); ok {
		fmt.Println(e.Notes[0])
	}
	// Output:
	// 1 Disintegrate 2 Alice's "Hill Giant"
	// Did you mean: Given Alice controls "Forest"
}

func TestEveryExampleParsesAndNoTwoMeanTheSame(t *testing.T) {
	var seen []lang.Command
	for _, p := range lang.Phrases() {
		kind, step := split(p.Example)
		cmd, err := lang.Parse(kind, step)
		if err != nil || !slices.Contains(p.Kinds, kind) || cmd.TakesDoc() != strings.Contains(p.Example, `"""`) {
			t.Errorf("%s: %v", p.Example, err)
		}
		if slices.ContainsFunc(seen, func(c lang.Command) bool { return c.Op == cmd.Op && c.Not == cmd.Not && c.Trial == cmd.Trial }) {
			t.Errorf("%s is taken by an earlier phrase", p.Example)
		}
		seen = append(seen, cmd)
	}
}

func TestSpellingsThatMeanTheSame(t *testing.T) {
	for _, pair := range [][2]string{
		{`Then Alice has 1 card in her hand`, `Then ALICE has 1 cards in hand.`},
		{`Given Alice controls "A", "B", and "C"`, `Given Alice controls "a" and "b","c" # three`},
		{`Then Bob's "Lim-Dul's Vault" in graveyard is blue`, "Then Bob’s “Lim‑Dûl’s  Vault”\u00a0in his graveyard is Blue"},
		{`Then "A" in Bob's graveyard is red`, `Then Bob's "A" in graveyard is red`},
		{`When Alice casts "A" with X=3 choosing modes 1 and 2`, `When Alice casts "A" with x = 3, choosing mode 1, 2`},
		{`When Alice casts "A" targeting "B" then Bob`, `When Alice casts "A" targeting "B", then Bob`},
		{`When Alice crews "A" with "B", "B"`, `When Alice crews "A" with 2 "B"`},
		{`Then it is Bob's end step`, `Then it is Bob's end`},
		{`Then "A" has 0 +1/+1 counters`, `Then "A" has no +1/+1 counter`},
		{`Then "A" is -2/2`, `Then "A" is −2 / 2`},
		{`Then Alice has {R}{G} in her mana pool`, `Then Alice has {g} {r} in their mana pool`},
		{`When Alice answers "color" with red, blue`, `When Alice answers "Color" with "red" then blue`},
		{`Then Alice cannot pass priority`, `Then Alice can't pass priority`},
		{`Given the position:`, `Given the position`},
	} {
		a, errA := lang.Parse(split(pair[0]))
		b, errB := lang.Parse(split(pair[1]))
		if diff := cmp.Diff(a, b, sameMeaning); errA != nil || errB != nil || diff != "" {
			t.Errorf("%q: %v, %v\n%s", pair, errA, errB, diff)
		}
	}
}

func TestEachStepOfTheTurn(t *testing.T) {
	for step := def.StepUpkeep; step <= def.StepEnd; step++ {
		if cmd, err := lang.Parse(lang.When, "the game advances to Bob's "+step.String()+" step"); err != nil || cmd.Step != step {
			t.Errorf("%s: got %s, %v", step, cmd.Step, err)
		}
	}
}

func TestErrorsPointAtTheWords(t *testing.T) {
	for _, c := range []struct{ line, marked, says string }{
		{`When Alice juggles "A"`, "juggles", "Nearest phrases"},
		{`When Alice casts “A” targteing Bob`, "targteing", "casts “A” targeting Bob"},
		{`When Alice casts Lightning Bolt`, "Lightning", `casts "Lightning Bolt"`},
		{`Given Alice has a "A" in hand`, "a", `Did you mean: Given Alice has "A" in hand`},
		{`Then Bob's life is 20`, "life", "P has N life"},
		{`Then TODO: check it`, "TODO", "still to be written"},
		{`When Alcie passes priority`, "Alcie", "Alice passes"},
		{`When Carol passes priority`, "Carol", "Alice and Bob"},
		{`Then Alice controls "A" #2, "B"`, "#2", "unknown step"},
		{`When Alice casts "Odo, "Tin Whistle""`, `"`, `write a quote as \"`},
		{`When Alice casts "A`, `"A`, "closing quote"},
		{`When Alice casts "A" targeting Bob with X=1`, "with", "out of order"},
		{`When Alice answers "traget" with Bob`, `"traget"`, `Did you mean "target"`},
		{`When Alice answers "may" with maybe`, "maybe", "`yes`, `no`"},
		{`When Alice answers "may" with yes, no`, "no", "too many"},
		{`When Alice answers "divide" with Bob`, "Bob", "no answer"},
		{`When Alice answers "blockers" with "A"`, "", "not answered from the script"},
		{`When Alice has 3 life`, "", "Then"},
		{`When Alice will answer "may" with no`, "", "Queue the answer"},
		{`Given Alice controls 999999999 "Forest"`, "999999999", "limit"},
		{`Given Alice controls 10001 "Forest"`, `10001 "Forest"`, "limit"},
		{`Given Alice controls -1 "Forest"`, "-1", "negative"},
		{`Given Alice controls 2 "A" as "b"`, `2 "A" as "b"`, "one card"},
		{`Given Alice has {2} in her mana pool`, "{2}", "{C}{C}"},
		{`Given it is Alice's main phase`, "main", "precombat main"},
		{`Then Alice cannot cast "A" because of mana`, "mana", `"cost"`},
		{`Then Alice can cast "A" because of cost`, "because", "unknown step"},
	} {
		kind, step := split(c.line)
		_, err := lang.Parse(kind, step)
		e, ok := errors.AsType[*lang.Error](err)
		if !ok {
			t.Errorf("%s parses", c.line)
			continue
		}
		if all, marked := e.Message+"\n"+strings.Join(e.Notes, "\n"), step[e.Span.Start:e.Span.End]; marked != c.marked || !strings.Contains(all, c.says) {
			t.Errorf("%s: marked %q and said:\n%s", c.line, marked, all)
		}
	}
}

func TestPlayersMayHaveLongNames(t *testing.T) {
	cmd, err := lang.Parse(lang.When, `Player Two casts "A" targeting Player's "B"`, "Player", "Player Two")
	if err != nil || cmd.Player != 1 || cmd.Targets[0][0].Player != 0 {
		t.Errorf("got %+v, %v", cmd, err)
	}
}

func TestTypingNeverChangesAStep(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		kind, step := split(rapid.SampledFrom(lang.Phrases()).Draw(t, "phrase").Example)
		var typed strings.Builder
		for _, r := range step {
			ways := map[rune][]string{' ': {"  ", "\t", "\u00a0"}, '"': {"“", "”"}, '\'': {"’"}, 'e': {"é"}}[r]
			typed.WriteString(rapid.SampledFrom(append(ways, string(r), strings.ToUpper(string(r)))).Draw(t, "rune"))
		}
		typed.WriteString(rapid.SampledFrom([]string{"", ".", " .", " # why"}).Draw(t, "end"))
		want, _ := lang.Parse(kind, step)
		got, err := lang.Parse(kind, typed.String())
		if diff := cmp.Diff(want, got, sameMeaning); err != nil || diff != "" {
			t.Fatalf("%q: %v\n%s", typed.String(), err, diff)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, p := range lang.Phrases() {
		kind, step := split(p.Example)
		f.Add(uint8(kind-1), step)
	}
	f.Fuzz(func(t *testing.T, kind uint8, step string) {
		cmd, err := lang.Parse(lang.Kind(kind%3+1), step)
		e, failed := errors.AsType[*lang.Error](err)
		if failed && (e.Span.Start < 0 || e.Span.Start > e.Span.End || e.Span.End > len(step)) || !failed && cmd.Op == 0 {
			t.Fatalf("%q gave %+v, %+v", step, cmd, e)
		}
	})
}

func cell(s string) string { return strings.ReplaceAll(s, "|", `\|`) }

func phraseTables() string {
	var b strings.Builder
	section := ""
	for _, p := range lang.Phrases() {
		if p.Section != section {
			var kinds []string
			for _, k := range p.Kinds {
				kinds = append(kinds, "`"+k.String()+"`")
			}
			section = p.Section
			fmt.Fprintf(&b, "\n### %s: %s\n\n| phrase | meaning | example |\n|---|---|---|\n", section, strings.Join(kinds, " and "))
		}
		example, _, _ := strings.Cut(p.Example, "\n")
		fmt.Fprintf(&b, "| `%s` | %s | `%s` |\n", cell(strings.Join(p.Forms(), "`<br>`")), cell(p.Doc), example)
	}
	return b.String()
}

func reasonTable() string {
	table := "\n| reason | asked for | ANSWER |\n|---|---|---|\n"
	for _, r := range lang.Reasons() {
		table += fmt.Sprintf("| `%s` | %s | %s |\n", r.Name, r.AskedFor, r.Answer)
	}
	return table
}

func TestManualFollowsTheTable(t *testing.T) {
	const path = "../../docs/language.md"
	have, err := text.ReadFile(path, text.MaxSize)
	if err != nil {
		t.Fatal(err)
	}
	want := have
	for name, generated := range map[string]string{"phrases": phraseTables(), "reasons": reasonTable()} {
		start := "<!-- " + name + ": generated by go test ./scenario/lang -rewrite -->\n"
		before, rest, _ := strings.Cut(want, start)
		_, after, _ := strings.Cut(rest, "<!-- end -->")
		want = before + start + generated + "\n<!-- end -->" + after
	}
	if *rewrite {
		if err := atomicfile.WriteFile(path, []byte(want)); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(have, want); diff != "" {
		t.Errorf("run go test ./scenario/lang -rewrite\n%s", diff)
	}
}

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		if _, err := lang.Parse(lang.When, `Alice casts "Lightning Bolt" targeting Bob's "Grizzly Bears"`); err != nil {
			b.Fatal(err)
		}
	}
}
