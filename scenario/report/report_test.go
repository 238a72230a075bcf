package report

import (
	"bytes"
	"context"
	"fmt"
	"html"
	"io/fs"
	"log"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/features"
	"github.com/manaproof/manaproof/golden"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/rules"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/narrate"
	"github.com/manaproof/manaproof/scenario/play"
	"github.com/manaproof/manaproof/scenario/proof"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

// sourceOf is a workspace's scenarios, and these sets.
func sourceOf(dir string, sets ...string) Source {
	w := scenario.Open(dir)
	suite := must(scenario.Load(w, scenario.Selection{}))
	src := Source{Title: "<b>Sample", Suite: suite, Lock: must(rules.ShippedLock()),
		Prover: &proof.Prover{Auditor: &account.Auditor{Pool: suite.Pool}, Workspace: w, Builtin: scenario.Workspace{Features: features.FS, Golden: golden.FS}}}
	for _, name := range sets {
		src.Sets = append(src.Sets, must(suite.Pool.Set(name)))
	}
	return src
}

// sample returns the folder of a report on the test workspace.
func sample(t *testing.T, sets ...string) string {
	dir := t.TempDir()
	must(Write(t.Context(), sourceOf("testdata/workspace", sets...), dir))
	return dir
}

// longFile is a workspace with one file of n scenarios, of which the last fails.
func longFile(t *testing.T, n int) Source {
	dir, feature := t.TempDir(), "Feature: Long\n  Scenario Outline: Row <life>\n    Given Bob has <life> life\n    Then Bob has <left> life\n    Examples:\n      | life | left |\n"
	for i := 1; i <= n; i++ {
		feature += fmt.Sprintf("      | %d | %d |\n", i, i%n)
	}
	check(t, atomicfile.WriteFile(filepath.Join(dir, "features/long.feature"), []byte(feature)))
	return sourceOf(dir)
}

// contents returns all that is in a folder. A folder below it has an empty entry that ends in a slash.
func contents(dir string) map[string][]byte {
	files := map[string][]byte{}
	must(0, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			files[name+"/"] = nil
		} else if err == nil {
			files[name], err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	}))
	return files
}

func ExampleWrite() {
	dir := must(os.MkdirTemp("", "report"))
	defer os.RemoveAll(dir) //nolint:errcheck // a scratch folder
	w := scenario.Open("testdata/workspace")
	suite := must(scenario.Load(w, scenario.Selection{}))
	found := must(Write(context.Background(), Source{
		Title:  "My cards",
		Suite:  suite,
		Prover: &proof.Prover{Auditor: &account.Auditor{Pool: suite.Pool}, Workspace: w},
		Sets:   []*cards.Set{must(suite.Pool.Set("mine"))},
		Lock:   must(rules.ShippedLock()),
	}, dir))
	fmt.Println(found.Scenarios.Failed, "of", found.Scenarios.Scenarios, "scenarios fail;", found.GoldenDifferences, "log differs")
	// Output: 8 of 11 scenarios fail; 1 log differs
}

func TestEveryLinkStaysInTheReport(t *testing.T) {
	files := contents(sample(t, "mine", "extra"))
	reference, proofs := regexp.MustCompile(`<(?:a|link|script) [^>]*?(?:href|src)="([^"]*)"`), 0
	for name, content := range files {
		if content != nil && !bytes.Contains(content[:min(len(content), signatureReach)], []byte(signature)) {
			t.Errorf("%s is not signed", name)
		}
		for _, match := range reference.FindAllSubmatch(content, -1) {
			address := must(url.Parse(html.UnescapeString(string(match[1]))))
			target := path.Join(path.Dir(name), address.Path)
			switch page := files[target]; {
			case address.Path == "":
			case page == nil || address.Host != "":
				t.Errorf("%s refers to %s", name, address)
			case strings.HasPrefix(target, "shipped/"):
				if proofs++; !bytes.Contains(page, []byte(`"line":`+address.Fragment+",")) {
					t.Errorf("%s refers to %s, where no scenario is", name, address)
				}
			}
		}
	}
	if proofs == 0 {
		t.Error("no shipped card leads to its proofs")
	}
}

func TestTheSameWorkspaceGivesTheSameBytes(t *testing.T) {
	if !maps.EqualFunc(contents(sample(t, "mine")), contents(sample(t, "mine")), bytes.Equal) {
		t.Error("two reports differ")
	}
}

func TestPagesWithOneTitleGetTwoNames(t *testing.T) {
	names := pageNames{}
	got := []string{names.take("card", "../Ox"), names.take("card", "OX"), names.take("card", "ox 2")}
	if diff := cmp.Diff([]string{"card/ox.html", "card/ox-2.html", "card/ox-2-2.html"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheOverviewListsOnlyTheFirstFailures(t *testing.T) {
	dir := t.TempDir()
	check(t, atomicfile.WriteFile(filepath.Join(dir, "features/a.feature"), []byte("Feature: F\n"+strings.Repeat("  Scenario: S\n    Then Bob wins\n", 60))))
	must(Write(t.Context(), sourceOf(dir), filepath.Join(dir, "out")))
	index := string(must(os.ReadFile(filepath.Join(dir, "out", Index))))
	if n := strings.Count(index, `<li class="failed">`); n != 50 || !strings.Contains(index, "60 failing scenarios") || !strings.Contains(index, "#verdict=failed") {
		t.Errorf("it lists %d of 60 failures:\n%s", n, index)
	}
}

func TestTheLastGivenShowsThePositionThatIsPlayed(t *testing.T) {
	suite := must(scenario.Load(scenario.Workspace{Features: features.FS, Golden: golden.FS}, scenario.Selection{}))
	must(suite.RunDirect(t.Context(), scenario.Options{Observe: func(r *scenario.Result, run *play.Run) {
		givens := slices.IndexFunc(r.Steps, func(s play.Step) bool { return s.Kind != lang.Given })
		f := sketch(suite.Env, r.Case)
		(&camera{film: f, steps: r.Steps}).open(run)
		played := painter{narrator: narrate.New(run.Names()), players: run.Names(), s: run.Initial(), db: run.DB()}
		play.Sketches(suite.Env, &r.Scenario.Scenario, func(s *play.Sketch) { played.aliases = s.Aliases })
		if len(f.frames) != givens {
			t.Errorf("%s: %d frames for %d Given steps", r.Place(), len(f.frames), givens)
		} else if want := played.board(); givens > 0 && !reflect.DeepEqual(want, f.frames[givens-1].board) {
			t.Errorf("%s: %s", r.Place(), cmp.Diff(want, f.frames[givens-1].board, cmp.AllowUnexported(side[piece]{})))
		}
	}}))
}
