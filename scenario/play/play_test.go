package play_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/play"
)

var env = &play.Env{
	Pool: cards.Builtin(),
	ReadFile: func(_ *play.Scenario, name string) (string, string, error) {
		content, ok := map[string]string{"red.deck": "14 Mountain\n4 Lightning Bolt\n6 Hill Giant", "bad.deck": "4 Muontain"}[name]
		if !ok {
			return name, "", errors.New("no such file")
		}
		return name, content, nil
	},
	Steps: []play.UserStep{
		{Kind: lang.Given, Pattern: regexp.MustCompile(`^(\w+) is armed$`), Run: func(r *play.Run, args []string, _ string) error {
			return errors.Join(r.Do(lang.Given, args[0]+` controls "Mountain"`), r.Do(lang.Given, args[0]+` has "Lightning Bolt" in hand`))
		}},
		{Kind: lang.When, Pattern: regexp.MustCompile(`^Alice bolts (.+)$`), Run: func(r *play.Run, args []string, _ string) error {
			if err := r.Do(lang.When, `Alice casts "Lightning Bolt" targeting `+args[0]); err != nil {
				return err
			}
			return r.Do(lang.When, "the stack resolves")
		}},
		{Pattern: regexp.MustCompile(`^the step panics$`), Run: func(*play.Run, []string, string) error { panic("as promised") }},
	},
}

// script reads one step a line. An indented line belongs to the doc string of the step above it.
func script(lines string) *play.Scenario {
	sc := &play.Scenario{File: "test", Line: 1}
	var kind lang.Kind
	for i, line := range strings.Split(lines, "\n") {
		if doc, ok := strings.CutPrefix(line, "  "); ok {
			last := &sc.Steps[len(sc.Steps)-1]
			if last.Doc == nil {
				last.Doc = &play.DocString{Line: i + 1}
			}
			last.Doc.Text += doc + "\n"
		} else if keyword, step, ok := strings.Cut(line, " "); ok {
			if k := slices.Index([]string{"Given", "When", "Then"}, keyword); k >= 0 {
				kind = lang.Kind(k + 1)
			}
			sc.Steps = append(sc.Steps, play.Step{Kind: kind, Text: step, Line: i + 1, Column: len(keyword) + 2, Source: line})
		}
	}
	return sc
}

func verdict(r *play.Run, sc *play.Scenario, o play.Options) *play.Failure {
	c, err := play.Compile(env, sc)
	if f, ok := errors.AsType[*play.Failure](err); ok {
		return f
	}
	return r.Play(c, o)
}

const bolt = `Given Alice controls "Mountain"
And Alice has "Lightning Bolt" in hand
And Bob controls "Forest", "Grizzly Bears"
And Bob has "Giant Growth" in hand
When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
And Bob casts "Giant Growth" targeting "Grizzly Bears"
And the stack resolves
Then "Grizzly Bears" is 5/5
And "Grizzly Bears" has 3 damage`

func ExampleCompile() {
	compiled, err := play.Compile(&play.Env{Pool: cards.Builtin()}, script(strings.Replace(bolt, "5/5", "2/2", 1)))
	if err != nil {
		panic(err)
	}
	failure := new(play.Run).Play(compiled, play.Options{Quiet: true})
	fmt.Println(failure.Position(), failure.Class, "-", failure.Message)
	// Output: test:8 state check - "Grizzly Bears" is 5/5
}

// TestCases runs testdata/*.txt. A case starts with "== name". One that must fail marks the line to be blamed
// with " => class: words of the explanation".
func TestCases(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txt")
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	var r play.Run
	for _, file := range files {
		content, err := text.ReadFile(file, text.MaxSize)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range strings.Split("\n"+content, "\n== ")[1:] {
			name, body, _ := strings.Cut(c, "\n")
			t.Run(name, func(t *testing.T) { runCase(t, &r, body) })
		}
	}
}

func runCase(t *testing.T, r *play.Run, body string) {
	before, rest, fails := strings.Cut(body, " => ")
	want, after, _ := strings.Cut(rest, "\n")
	class, says, _ := strings.Cut(want, ": ")
	sc := script(before + "\n" + after)
	var trace strings.Builder
	f := verdict(r, sc, play.Options{Trace: &trace})
	switch line := strings.Count(before, "\n") + 1; {
	case f == nil && fails:
		t.Fatalf("it passes\n%s", &trace)
	case f != nil && !fails:
		t.Fatal(f)
	case f != nil && (f.Line != line || f.Class.String() != class || !strings.Contains(f.Message+"\n"+strings.Join(f.Notes, "\n"), says)):
		t.Fatalf("want %s at line %d, got %s:\n%v", want, line, f.Class, f)
	}
	if quiet := verdict(r, sc, play.Options{Quiet: true}); (quiet == nil) != (f == nil) || f != nil && (quiet.Class != f.Class || quiet.Step != f.Step) {
		t.Fatalf("a quiet run gives %v", quiet)
	}
}

func compile(t testing.TB, lines string) *play.Compiled {
	c, err := play.Compile(env, script(lines))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAChangedCardIsPlayedWithTheFixtures(t *testing.T) {
	c := compile(t, "Given the card:\n  CARD Test Ox\n  TYPE Creature\n  PT 1/4\n  END\n"+
		`And Alice controls "Test Ox", "Pia Nalaar", "Thopter"`+"\n"+`Then "Test Ox" is 1/4`+"\n"+`And "Thopter" is 1/1`+"\n"+`And "Pia Nalaar" is 2/2`)
	pia, _ := env.Pool.Find("Pia Nalaar")
	changed := def.Card{Faces: slices.Clone(pia.Card.Faces)}
	changed.Faces[0].Power.Value++
	var other play.Variant
	if err := other.Set(c, &changed); err != nil {
		t.Fatal(err)
	}
	var r play.Run
	if f := r.Play(c, play.Options{Variant: &other}); f == nil || f.Step != 4 || f.Class != play.StateCheck {
		t.Errorf("with the change: %v", f)
	}
	if f := r.Play(c, play.Options{}); f != nil {
		t.Error(f)
	}
	if got := r.Participants(); !slices.Equal(got, []string{"Pia Nalaar", "Test Ox"}) {
		t.Errorf("participants: %v", got)
	}
}

func TestHooks(t *testing.T) {
	var logs []string
	var stacked []int
	requests := 0
	var r play.Run
	f := r.Play(compile(t, bolt+"\n"+`And the log matches golden "saved"`), play.Options{
		AfterStep: func(_ *play.Run, s *play.Snapshot) { stacked = append(stacked, len(s.State.Zone(def.Stack, 0))) },
		OnRequest: func(*engine.State, *engine.DB, *engine.Request, engine.Choice) { requests++ },
		Golden: func(name, log string) error {
			logs = append(logs, name, log)
			return errors.New("it differs")
		},
	})
	if f == nil || f.Class != play.GoldenMismatch || len(logs) != 2 || logs[0] != "saved" || !strings.Contains(logs[1], "Giant Growth") {
		t.Errorf("got %v with %q", f, logs)
	}
	if len(stacked) != 6 || stacked[1] != 2 || requests != 11 {
		t.Errorf("stacks of %v, %d Requests", stacked, requests)
	}
}

func TestTheLineToPasteAnswersTheRequest(t *testing.T) {
	for _, lines := range []string{
		`Given Alice controls "Craw Wurm"` + "\n" + `And Bob controls "Hill Giant", "Grizzly Bears"` + "\n" + `When Alice attacks with "Craw Wurm"` +
			"\n" + `And Bob blocks "Craw Wurm" with "Hill Giant", "Grizzly Bears"` + "\nAnd combat ends",
		`Given Bob controls "Copper Tablet", "Phantasmal Forces"` + "\nWhen the turn ends",
		`Given Alice has "Fog", "Terror", 7 "Forest" in hand` + "\nWhen the turn ends",
		`Given Alice controls "Black Lotus"` + "\n" + `When Alice activates "Black Lotus"`,
	} {
		const check = "\nThen the game is not over\nAnd Alice can concede"
		f := verdict(new(play.Run), script(lines+check), play.Options{})
		if f == nil {
			t.Fatalf("%s passes", lines)
		}
		_, line, _ := strings.Cut(f.Error(), "a line such as: ")
		line, _, _ = strings.Cut(line, "\n")
		if f := verdict(new(play.Run), script(lines+"\n"+line+check), play.Options{}); f != nil {
			t.Errorf("%s\n%v", line, f)
		}
	}
}

func FuzzStep(f *testing.F) {
	for _, p := range lang.Phrases() {
		f.Add(p.Example)
	}
	f.Add("When Alice\x00casts\b\"Disintegrate\"")
	f.Fuzz(func(t *testing.T, line string) {
		if line == "" || line[0] == ' ' || strings.Contains(line, "\n") || strings.Contains(line, "panics") {
			return
		}
		for _, after := range []string{"And Bob controls", "When Alice casts", "And the stack"} {
			at := strings.Index(bolt, after)
			if f := verdict(new(play.Run), script(bolt[:at]+line+"\n"+bolt[at:]), play.Options{}); f != nil && f.Class == play.Panicked {
				t.Fatal(f)
			}
		}
	})
}

func BenchmarkPlay(b *testing.B) {
	c := compile(b, bolt)
	var r play.Run
	b.ReportAllocs()
	for b.Loop() {
		if f := r.Play(c, play.Options{Quiet: true}); f != nil {
			b.Fatal(f)
		}
	}
}

func BenchmarkCompile(b *testing.B) {
	for b.Loop() {
		compile(b, bolt)
	}
}
