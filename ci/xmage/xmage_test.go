package main

import (
	"encoding/json"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/internal/testkit"
)

// ours holds scripts written for these tests. Each id starts with the verdict that it is to get.
const ours = "testdata/scripts.jsonl"

func TestEachScriptGetsItsVerdict(t *testing.T) {
	var out strings.Builder
	if err := run(&out, ours, options{json: true, resources: "testdata"}); err != nil {
		t.Fatal(err)
	}
	var got struct{ Tests []result }
	if err := json.Unmarshal([]byte(out.String()), &got); err != nil || len(got.Tests) != len(testkit.Must(readScripts(ours))) {
		t.Fatal(err, out.String())
	}
	for _, r := range got.Tests {
		if !strings.HasPrefix(r.ID, string(r.Verdict)+"/") || (r.Why == "") != (r.Verdict == passed) {
			t.Errorf("%s: %s: %s", r.ID, r.Verdict, r.Why)
		}
	}
}

// falsified lists copies of an assertion, each with one of the things that it expects changed.
func falsified(c call, players int) (list []call) {
	with := func(change func(*call)) {
		wrong := c
		change(&wrong)
		list = append(list, wrong)
	}
	fields, _ := shapeOf(c.verb)
	for _, field := range fields {
		switch field {
		case "n":
			with(func(c *call) { c.n++ })
		case "power":
			with(func(c *call) { c.power += 100 }) // a namesake may have one more
		case "toughness":
			with(func(c *call) { c.toughness += 100 })
		case "is":
			with(func(c *call) { c.is = !c.is })
		case "names":
			with(func(c *call) { c.name += "^Nobody" })
		}
	}
	next := func(letter string) string { return string(letters[(strings.Index(letters, letter)+1)%players]) }
	switch c.verb {
	case "assertResult":
		with(func(c *call) { c.word = map[string]string{"WON": "LOST", "LOST": "DRAW", "DRAW": "WON"}[c.word] })
	case "assertActivePlayer":
		with(func(c *call) { c.player = next(c.player) })
	case "checkMonarch":
		with(func(c *call) { c.other = next(c.other + "A"[min(1, len(c.other)):]) })
	case "assertExiledCardSubtype":
		with(func(c *call) { c.subtype = "BRUSHWAGG" })
	}
	return list
}

// falsifyAll makes each assertion of every nth script false in turn, if that passes, and plays it again with the same answers.
// It logs how many of the false ones the search can then meet with other answers.
func falsifyAll(t *testing.T, folder resources.Dir, file string, nth int) {
	l := &library{pool: cards.Builtin(), printed: testkit.Must(oracle.Open(folder, "all"))}
	tried, met := 0, 0
	for some := range slices.Chunk(testkit.Must(readScripts(file)), nth) {
		s := some[0]
		table, err := l.lay(s)
		if err != nil {
			continue
		}
		g := table.search()
		for i, c := range s.Calls {
			if _, ok := assertions[c.verb]; !ok || g.verdict != passed {
				continue
			}
			wrongs := falsified(c, s.Players)
			if len(wrongs) == 0 {
				t.Errorf("%s: %s is not falsified", s.ID, c.written)
			}
			for _, s.Calls[i] = range wrongs {
				tried++
				// Both can hold of a name that several permanents have.
				either := (c.verb == "assertTapped" || c.verb == "assertAttacking") && len(g.objects(zones["BATTLEFIELD"], "", c.name)) > 1
				if again := table.play(g.path, nil); again.verdict == passed && !either {
					t.Errorf("%s passes with %s falsified", s.ID, c.written)
				} else if *searchFalsified && table.search().verdict == passed {
					met++
					t.Logf("%s (strict: %t): other answers meet %s falsified", s.ID, s.Strict, c.written)
				}
			}
			s.Calls[i] = c
		}
	}
	if *searchFalsified {
		t.Logf("%d met by other answers", met)
	}
	if t.Logf("%d falsified", tried); tried == 0 {
		t.Error("nothing was falsified")
	}
}

var searchFalsified = flag.Bool("search", false, "also search for answers that meet each falsified assertion")

func TestAFalsifiedAssertionFailsItsScript(t *testing.T) {
	t.Run("ours", func(t *testing.T) { falsifyAll(t, "testdata", ours, 1) })
	t.Run("XMage's", func(t *testing.T) {
		folder := resources.Find("")
		file := filepath.Join(string(folder), "xmage", "tests.jsonl.gz")
		if _, err := os.Stat(file); err != nil {
			t.Skip(err)
		}
		oneIn := 10
		if os.Getenv("MANAPROOF_CHECK_COMPILED") != "" {
			oneIn = 1
		}
		falsifyAll(t, folder, file, oneIn)
	})
}

func TestCheckFailsOnceAListedScriptDoesNotPass(t *testing.T) {
	o := options{resources: "testdata", lists: t.TempDir()}
	update, check := o, o
	update.update, check.check = true, true
	if run(io.Discard, ours, check) == nil {
		t.Error("the check holds with no list")
	}
	if err := errors.Join(run(io.Discard, ours, update), run(io.Discard, ours, check)); err != nil {
		t.Fatal(err)
	}
	for _, id := range []string{"failed/an answer is left", "unsupported/a card", "gone"} {
		if err := os.WriteFile(filepath.Join(o.lists, passingFile), []byte(id+"\r\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := run(io.Discard, ours, check); err == nil || !strings.Contains(err.Error(), id) {
			t.Errorf("with %q listed: %v", id, err)
		}
	}
}

func TestOnlyShowsTheEventsAndTheBoard(t *testing.T) {
	var out strings.Builder
	if err := run(&out, ours, options{resources: "testdata", only: "passed/a response goes on top"}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`B casts "Giant Growth"`, "5/5", "1 passed, 0 failed"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, out.String())
		}
	}
}

func TestWantedCountsTheScriptsThatACardStops(t *testing.T) {
	var out strings.Builder
	err := run(&out, ours, options{resources: "testdata", wanted: true})
	if want := "tests\talone\tcause\tcards\n1\t1\tno card of that name\tNo Such Card\n"; err != nil || out.String() != want {
		t.Errorf("%v: %q", err, out.String())
	}
}

func TestABadScriptIsRefusedAtItsLine(t *testing.T) {
	for _, line := range []string{`{`, `{"id": "x", "players": 9}`, `{"id": "x", "players": 2, "calls": [["setLife", "A"]]}`,
		`{"id": "x", "players": 2, "calls": [["setLife", "C", 1]]}`, `{"id": "x", "players": 2, "calls": [["setStopAt", 1, "NOON"]]}`} {
		file := filepath.Join(t.TempDir(), "bad.jsonl")
		if err := os.WriteFile(file, []byte("\uFEFF\r\n"+line), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := readScripts(file); err == nil || !strings.Contains(err.Error(), "bad.jsonl:2: ") {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestEachDisagreementHasAReasonAndIsNotListedAsPassing(t *testing.T) {
	passing := testkit.Must(readList(".", passingFile))
	for id, reason := range testkit.Must(readList(".", disagreementsFile)) {
		if _, passes := passing[id]; passes || reason == "" {
			t.Errorf("%s: passes: %t, reason: %q", id, passes, reason)
		}
	}
}
