package goldenlog_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario/goldenlog"
)

func ExampleFileName() {
	for _, title := range []string{"A +1/+1 counter", "A -1/-1 counter", "../Gaea's Liege", "NUL"} {
		fmt.Println(goldenlog.FileName(title))
	}
	// Output:
	// a-plus1-plus1-counter.golden
	// a-minus1-minus1-counter.golden
	// gaeas-liege.golden
	// nul-log.golden
}

func TestFileNamesAreSafe(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		name := goldenlog.FileName(rapid.StringN(0, 300, -1).Draw(t, "title"))
		if !fs.ValidPath(name) || strings.ContainsAny(name, `/\: `) || name[0] == '.' || len(name) > 110 {
			t.Fatalf("unsafe name %q", name)
		}
	})
}

func save(t *testing.T, dir, name, content string) goldenlog.File {
	t.Helper()
	f := goldenlog.File{Path: name, FS: os.DirFS(dir), Name: name, Disk: filepath.Join(dir, name)}
	if content != "" {
		if err := os.WriteFile(f.Disk, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return f
}

func TestCheck(t *testing.T) {
	for _, setting := range []string{"true", "false"} {
		if err := errors.Join(flag.Set("update", setting), flag.Set("clean", setting)); err != nil {
			t.Fatal(err)
		}
		dir := t.TempDir()
		f := save(t, dir, "a.golden", "\ufeffv1 \r\nold\t")
		for log, want := range map[string]string{"v1\nold\n": "<nil>", "v1\nnew\n": "\n-old\n+new", "v2\nold\n": `logs now start with "v2"`} {
			if got := fmt.Sprint(f.Check(log)); !strings.Contains(got, want) {
				t.Errorf("with -update=%s, %q gives %s", setting, log, got)
			}
		}
		if err := save(t, dir, "b.golden", "").Check("v1\n"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("a missing file gives %v", err)
		}
		if now, _ := f.Read(); now != "v1\nold\n" {
			t.Errorf("the file now holds %q", now)
		}
	}
}

func bolts(t *testing.T) *goldenlog.Review {
	t.Helper()
	const log = "v1\n  Alice's \"Zap\" deals %d damage to %s\n  the same\nBob: %d life\n  the same again\n%s"
	dir := t.TempDir()
	var differences []*goldenlog.Difference
	for i := range 200 {
		target, extra := []string{"Bob", fmt.Sprintf(`Bob's "Imp %d" #2`, i)}[i%2], ""
		if i < 3 {
			extra = "  Bob draws \"Imp\"\n"
		}
		d := &goldenlog.Difference{Status: goldenlog.Changed, Old: fmt.Sprintf(log, 3, target, i+1, ""), New: fmt.Sprintf(log, 4, target, i, extra)}
		d.File = save(t, dir, fmt.Sprintf("%03d.golden", i), d.Old)
		differences = append(differences, d)
	}
	return goldenlog.NewReview(200, differences)
}

func TestAChangeShowsOnceAndIsAcceptedAlone(t *testing.T) {
	r := bolts(t)
	if len(r.Changes) != 2 || len(r.Changes[0].Differences) != 200 || len(r.Changes[1].Differences) != 3 {
		t.Fatalf("%d changes", len(r.Changes))
	}
	r.Changes[0].Accept()
	r.Differences[199].Settle(false)
	if n, err := r.Write(t.Context()); n != 199 || err != nil {
		t.Fatal(n, err)
	}
	for i, d := range r.Differences {
		want := strings.TrimSuffix(d.New, "  Bob draws \"Imp\"\n")
		if i == 199 {
			want = d.Old
		}
		if got, _ := d.Read(); got != want || d.Resolved() != (i >= 3 && i < 199) {
			t.Fatalf("%s holds %q", d.Path, got)
		}
	}
}

func TestAnInterruptedWriteLeavesFilesWhole(t *testing.T) {
	r := bolts(t)
	for _, d := range r.Differences {
		d.Settle(true)
	}
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	n, _ := r.Write(ctx)
	for _, d := range r.Differences {
		if got, _ := d.Read(); got == d.New {
			n--
		} else if got != d.Old {
			t.Fatalf("%s holds %q", d.Path, got)
		}
	}
	if left, _ := fs.ReadDir(r.Differences[0].FS, "."); n != 0 || len(left) != 200 {
		t.Errorf("the count is off by %d, and %d files are left", n, len(left))
	}
}

func TestAcceptingEveryChangeGivesTheNewLog(t *testing.T) {
	log := rapid.SliceOfN(rapid.SampledFrom([]string{"a 1", "a 2", "b", `"c"`, "Turn 1"}), 1, 30)
	testkit.Check(t, func(t *rapid.T) {
		d := &goldenlog.Difference{Status: goldenlog.Changed, Old: strings.Join(log.Draw(t, "old"), "\n") + "\n", New: strings.Join(log.Draw(t, "new"), "\n") + "\n"}
		for _, change := range goldenlog.NewReview(1, []*goldenlog.Difference{d}).Changes {
			change.Accept()
		}
		if !d.Resolved() {
			t.Fatal("a difference is left")
		}
	})
}

func TestAChangeToAListIsOneWhateverElseTheListHolds(t *testing.T) {
	changes := [][][2]string{
		{
			{`Alice taps "Bog", "Bog" #2 for {B}{B}`, `Alice taps "Bog" #2, "Bog" for {B}{B}`},
			{`Bob taps "Reef", "Peak", "Peak" #2 for {U}{R}{R}`, `Bob taps "Peak" #2, "Peak", "Reef" for {R}{R}{U}`},
		},
		{
			{`Alice taps "Bog" for {B}`, `Alice taps "Bog" #3 for {B}`},
			{`Bob taps "Reef", "Peak" for {U}{R}`, `Bob taps "Reef", "Peak" #2 for {U}{R}`},
		},
		{{`hand: "Zap"`, `hand: "Zap", "Ox"`}, {`hand: "Elk", "Ox"`, `hand: "Elk", "Yak", "Ox"`}},
		{{`hand: "Zap", "Ox"`, `hand: "Zap"`}},
		{{`hand: "Zap", "Ox"`, `hand: "Zap", "Elk"`}, {`hand: "Ox"`, `hand: "Elk"`}},
		{{`hand: "Ox"`, `hand: "Yak"`}},
	}
	var differences []*goldenlog.Difference
	for i, edits := range changes {
		for _, e := range edits {
			differences = append(differences, &goldenlog.Difference{Status: goldenlog.Changed, Scenario: fmt.Sprint(i), Old: e[0] + "\n", New: e[1] + "\n"})
		}
	}
	review := goldenlog.NewReview(len(differences), differences)
	if len(review.Changes) != len(changes) {
		t.Errorf("%d changes, want %d", len(review.Changes), len(changes))
	}
	for _, change := range review.Changes {
		for _, d := range change.Differences {
			if first := change.Differences[0]; d.Scenario != first.Scenario {
				t.Errorf("%q and %q are one change", first.New, d.New)
			}
		}
	}
}

func TestAFilePastTheLimitIsRefused(t *testing.T) {
	file := save(t, t.TempDir(), "a.golden", "a log\n")
	if err := os.Truncate(file.Disk, goldenlog.MaxSize+1); err != nil {
		t.Fatal(err)
	}
	if err := file.Check("a log\n"); !strings.Contains(fmt.Sprint(err), "the limit is 64 MiB") {
		t.Errorf("got %v", err)
	}
}
