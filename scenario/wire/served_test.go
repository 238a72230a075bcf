package wire_test

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/features"
	"github.com/manaproof/manaproof/golden"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/play"
	"github.com/manaproof/manaproof/scenario/wire"
)

// loopback is our own engine behind the protocol, with each message written and read again.
type loopback struct {
	play.Served
	see func(line []byte)
}

func newLoopback() *loopback {
	return &loopback{play.Served{Env: &play.Env{Pool: cards.Builtin()}}, func([]byte) {}}
}

func carry[M wire.Scenario | wire.Reply](l *loopback, message *M) (*M, error) {
	var line bytes.Buffer
	if err := wire.Write(&line, message); err != nil {
		return nil, err
	}
	l.see(line.Bytes())
	return wire.Read[M](wire.NewReader(&line))
}

func (l *loopback) Can(capability string) bool { return slices.Contains(capabilities, capability) }

var capabilities = play.Capabilities()

func (l *loopback) Play(sc *wire.Scenario) (*wire.Reply, error) {
	reply, err := carry(l, testkit.Must(l.Served.Play(testkit.Must(carry(l, sc)))))
	if err != nil {
		return nil, err
	}
	return reply, reply.Check(sc)
}

func shipped(paths ...string) *scenario.Suite {
	return testkit.Must(scenario.Load(scenario.Workspace{Features: features.FS, Golden: golden.FS}, scenario.Selection{Paths: paths}))
}

func TestTheSuitePassesThroughOurOwnAdapter(t *testing.T) {
	var tally scenario.Tally
	for _, r := range testkit.Must(shipped().RunDirect(t.Context(), scenario.Options{Outside: newLoopback(), KeepCompiled: true})) {
		if tally.Add(&r); r.Verdict == scenario.Passed || r.Verdict == scenario.KnownBug {
			continue
		}
		if r.Verdict != scenario.Unsupported {
			t.Error(r.Message())
		} else if _, undeclared := r.Compiled.Wire(); undeclared == nil {
			t.Errorf("the protocol can say this, and the adapter can't play it: %s", r.Message())
		}
	}
	if t.Logf("%d passed%s", tally.Passed(), tally.Others()); tally.Unsupported > tally.Scenarios/10 {
		t.Error("too many are unsupported")
	}
}

func TestWhatMustFailNeverPassesThroughAnAdapter(t *testing.T) {
	suite := testkit.Must(scenario.Load(scenario.Open(".."), scenario.Selection{Paths: []string{"testdata/must-fail"}}))
	native := testkit.Must(suite.RunDirect(t.Context(), scenario.Options{}))
	for i, r := range testkit.Must(suite.RunDirect(t.Context(), scenario.Options{Outside: newLoopback()})) {
		if r.Verdict != native[i].Verdict && r.Verdict != scenario.Unsupported {
			t.Errorf("%s is %s, and natively %s", r.Place(), r.Verdict, native[i].Message())
		}
	}
}

// falsifications turn a check into another, which is mostly false.
var falsifications = [][2]string{
	{`\bcannot\b(.*?)( because of \w+)?$`, "can$1"}, {`\bcan\b`, "cannot"}, {`\b(is|was) (not|never)\b`, "$1"}, {`\bdoes not have\b`, "has"},
	{`\bdid not look\b`, "looked"}, {` (\d+)\b`, " ${1}1"}, {`" is\b`, `" is not`}, {`\bwas\b`, "was not"}, {`\bhas\b`, "does not have"},
	{`\bAlice\b`, "Bob"}, {`\bBob\b`, "Alice"},
}

func TestAFalsifiedCheckGetsTheSameVerdictThroughAnAdapter(t *testing.T) {
	var patterns []*regexp.Regexp
	for _, f := range falsifications {
		patterns = append(patterns, regexp.MustCompile(f[0]))
	}
	suite, outside, failed := shipped("features/rules"), newLoopback(), 0
	var run play.Run
	for n, c := range suite.Cases {
		sc := c.Scenario.Scenario
		sc.Steps = slices.Clone(sc.Steps)
		s := &sc.Steps[len(sc.Steps)-1-n%min(len(sc.Steps), 2)]
		which := slices.IndexFunc(patterns, func(p *regexp.Regexp) bool { return p.MatchString(s.Text) })
		if which < 0 || s.Kind != lang.Then {
			continue
		}
		s.Text = patterns[which].ReplaceAllString(s.Text, falsifications[which][1])
		compiled, err := play.Compile(suite.Env, &sc)
		if err != nil {
			continue
		}
		native, through := run.Play(compiled, play.Options{Quiet: true}), run.Play(compiled, play.Options{Outside: outside})
		switch {
		case through != nil && through.Class == play.Unsupported:
		case (native == nil) != (through == nil), native != nil && through.Class >= play.Panicked:
			t.Errorf("%s with %s\nnatively: %v\nthrough the adapter: %v", c.Place(), s.Text, native, through)
		case native != nil:
			failed++
		}
	}
	if t.Log(failed, "falsified checks fail on both"); failed < 1000 {
		t.Error("that is too few")
	}
}

func TestMessagesFitTheSchema(t *testing.T) {
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", testkit.Must(jsonschema.UnmarshalJSON(strings.NewReader(wire.Schema)))); err != nil {
		t.Fatal(err)
	}
	schema, outside, seen := compiler.MustCompile("schema.json"), newLoopback(), 0
	outside.see = func(line []byte) {
		if seen++; seen%23 > 1 {
			return
		}
		if err := schema.Validate(testkit.Must(jsonschema.UnmarshalJSON(bytes.NewReader(line)))); err != nil {
			t.Errorf("%v\n%s", err, line)
		}
	}
	testkit.Must(shipped("features/rules").RunDirect(t.Context(), scenario.Options{Outside: outside, Jobs: 1}))
	if seen < 1000 {
		t.Errorf("only %d messages were seen", seen)
	}
}

// canned answers every scenario with one line.
type canned []byte

func (canned) Can(string) bool { return true }

func (c canned) Play(sc *wire.Scenario) (*wire.Reply, error) {
	reply, err := wire.Read[wire.Reply](wire.NewReader(bytes.NewReader(c)))
	if err != nil {
		return nil, err
	}
	return reply, reply.Check(sc)
}

const bolt = `Feature: f
Scenario: s
  Given Alice controls "Mountain", "Grizzly Bears" as "bear"
  And Alice has "Lightning Bolt" in hand
  And Alice's library is empty
  And Bob's library is empty
  Then Alice can cast "Lightning Bolt" targeting "bear"
  When Alice casts "Lightning Bolt" targeting Bob
  Then the stack is "Lightning Bolt"
  And "bear" is 2/2
  And "bear" triggered 0 times
  And Alice is asked "priority" with options "Mountain"
`

func FuzzReply(f *testing.F) {
	suite := testkit.Must(scenario.Draft(scenario.Workspace{}, cards.Builtin(), "f.feature", bolt))
	compiled, failure := suite.Compile(suite.Cases[0])
	if failure != nil {
		f.Fatal(failure)
	}
	outside := newLoopback()
	outside.see = func(line []byte) { f.Add(slices.Clone(line)) }
	_ = new(play.Run).Play(compiled, play.Options{Outside: outside}) // only its reply is wanted, as a seed
	f.Fuzz(func(t *testing.T, line []byte) {
		failure := new(play.Run).Play(compiled, play.Options{Outside: canned(line)})
		if failure != nil && strings.HasPrefix(failure.Message, "panic: ") && !bytes.Contains(line, []byte("panic: ")) {
			t.Fatal(failure)
		}
		if sc, err := wire.Read[wire.Scenario](wire.NewReader(bytes.NewReader(line))); err == nil {
			if err := testkit.Must(outside.Served.Play(sc)).Check(sc); err != nil {
				t.Fatal(err)
			}
		}
	})
}
