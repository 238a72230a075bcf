package gamelog_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/probe"
)

const short = `manaproof game, format 1
seed 1
first P0
setting auto-mana
deck P0 20 Mountain
deck P1 20 Forest
P0 mulligan-keep: keep
P1 mulligan-keep: keep
end 2 0000000000000000
`

func ExampleEnv_Replay() {
	env, _ := gamelog.NewEnv(cards.Builtin(), "")
	log, _ := gamelog.Parse("short.log", short)
	game, _ := env.Replay(log, len(log.Actions), nil)
	fmt.Println(game.Turn(), game.Step(), game.Pending().Reason)
	// Output: 1 precombat main priority
}

func sample(t testing.TB, number int) (*gamelog.Env, *gamelog.Log) {
	env, err := gamelog.NewEnv(cards.Builtin(), "one")
	if err != nil {
		t.Fatal(err)
	}
	log, err := probe.Sample(env, probe.Options{}, number)
	if err != nil {
		t.Fatal(err)
	}
	return env, log
}

func TestASavedGameReplaysToItsEnd(t *testing.T) {
	for number := 1; number <= 12; number++ {
		env, log := sample(t, number)
		decoded, _ := text.Decode([]byte("\ufeff" + strings.ReplaceAll(log.String(), "\n", " \r\n\r\n")))
		read, err := gamelog.Parse("a.log", decoded)
		if err != nil || read.String() != log.String() {
			t.Fatalf("game %d doesn't read back: %v", number, err)
		}
		if s, err := env.Replay(read, len(read.Actions), nil); err != nil || log.Digest != 0 && !s.Result().Over() {
			t.Errorf("game %d: %v", number, err)
		}
	}
}

func TestEveryCutOffLogIsRefused(t *testing.T) {
	for length := range len(short) - 1 {
		if _, err := gamelog.Parse("a.log", short[:length]); err == nil || length > 25 && !strings.Contains(err.Error(), "cut off") {
			t.Errorf("%q gives %v", short[:length], err)
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{"format 1", "format 2", "a.log:1: the log has format 2"},
		{"manaproof game", "hello", "no game log"},
		{"seed 1\n", "", `needs a "seed"`},
		{"seed 1", "seed x", "a.log:2: the log is damaged"},
		{"first P0", "first P0\nchooser P1", "a.log:4: the log is damaged"},
		{"auto-mana", "auto", "a.log:4:"},
		{"20 Forest", "99999999999 Forest", "at most 10000 cards"},
		{"P1 mulligan-keep: keep\n", "", "should have 2 choices, and has 1"},
		{"P1 mulligan-keep", "P1 mulligan", "a.log:8:"},
		{": keep\nend", ": \"keep\nend", "closing quote"},
		{"0000\n", "0000\nP0 concedes\n", "goes on after"},
	} {
		if _, err := gamelog.Parse("a.log", strings.Replace(short, c.old, c.with, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q as %q gives %v", c.old, c.with, err)
		}
	}
}

func TestADivergenceNamesItsChoice(t *testing.T) {
	env, _ := sample(t, 1)
	for _, c := range []struct{ old, with, want string }{
		{"P1 mulligan-keep: keep", "P1 mulligan-keep: stay", "a.log:8: the replay diverges at choice 2"},
		{"0000\n", "0001\n", "ends in another position"},
	} {
		log, _ := gamelog.Parse("a.log", strings.Replace(short, c.old, c.with, 1))
		if _, err := env.Replay(log, 2, nil); !errors.Is(err, gamelog.ErrDiverged) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gives %v", c.with, err)
		}
	}
}

func TestOnlyAKnownDifferenceIsWarnedOf(t *testing.T) {
	env, log := sample(t, 1)
	bare, _ := gamelog.Parse("a.log", short)
	other := *log
	other.Build, other.Pool = "two", "0123"
	if same, unknown, both := env.Warnings(log), env.Warnings(bare), env.Warnings(&other); len(same)+len(unknown) > 0 || len(both) != 2 {
		t.Error(same, unknown, both)
	}
}

func TestANameMayHoldTheSeparator(t *testing.T) {
	want := engine.Action{Player: 1, Reason: engine.Target, Picks: []string{`"A | \"B\""#3`, "P0"}}
	if got, err := gamelog.ParseAction(gamelog.FormatAction(want)); err != nil || !slices.Equal(got.Picks, want.Picks) {
		t.Error(got, err)
	}
}

func FuzzParse(f *testing.F) {
	env, _ := sample(f, 1)
	f.Add(short)
	f.Add(strings.Replace(short, "P1 mulligan-keep: keep", `P0 target: "A | B"#1 | | P1`, 1))
	f.Fuzz(func(t *testing.T, content string) {
		log, err := gamelog.Parse("a.log", content)
		if err != nil {
			return
		}
		if _, err := gamelog.Parse("b.log", log.String()); err != nil {
			t.Fatal(err)
		}
		_, _ = env.Replay(log, len(log.Actions), nil) // it must only not panic
	})
}
