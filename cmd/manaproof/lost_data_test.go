//go:build unix

package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/manaproof/manaproof/drivers/bot"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/drivers/table"
	"github.com/manaproof/manaproof/internal/testkit"
)

func succeedAtOnce(t *testing.T, dir string, lines ...string) {
	var running sync.WaitGroup
	for _, line := range lines {
		running.Go(func() {
			if out, err := shellIn(dir, line).CombinedOutput(); err != nil {
				t.Errorf("%s: %v\n%s", line, err, out)
			}
		})
	}
	running.Wait()
}

func TestCardsThatAreStartedAtOnceAreEachWrittenOnce(t *testing.T) {
	dir := t.TempDir()
	var lines []string
	for i := range 8 {
		lines = append(lines, fmt.Sprintf("manaproof cards new --invent 'Owl %c' 'Shared Owl'", 'A'+i))
	}
	succeedAtOnce(t, dir, lines...)
	if blocks := filesOf(t, dir)["cards/local/invented.cards"]; strings.Count(blocks, "CARD Owl") != 8 || strings.Count(blocks, "CARD Shared Owl") != 1 {
		t.Error(blocks)
	}
}

func TestReportsTakeTurns(t *testing.T) {
	const report = "manaproof report --own"
	dir := copyOfStored(t, "workspace")
	succeedAtOnce(t, dir, report, report, report, report)
	together := filesOf(t, dir)
	if succeedAtOnce(t, dir, report); !maps.Equal(together, filesOf(t, dir)) {
		t.Error("four runs at once leave another report than one does")
	}
}

func TestNoCommandReplacesAFileOfAnotherKind(t *testing.T) {
	dir := copyOfStored(t, "workspace")
	writeFiles(t, dir, map[string]string{"mine.deck": "60 Forest\n", "notes/version.txt": "1.0\n", "forge.dck": "[metadata]\nName=Format\n"})
	before := filesOf(t, dir)
	for _, line := range []string{
		"manaproof match --backend random --out mine.deck",
		"manaproof match --backend random --out forge.dck",
		"manaproof ci --junit features/midgame.feature",
		"manaproof arena --games 1 --out notes",
		"manaproof drive --record mine.deck",
		`printf 'newgame 1 bolt\nsave cards/mine/starter.cards\n' | manaproof play`,
	} {
		if out, _ := shellIn(dir, line).CombinedOutput(); !strings.Contains(string(out), "the file that is there is no ") || !maps.Equal(before, filesOf(t, dir)) {
			t.Fatalf("%s:\n%s", line, out)
		}
	}
	for range 2 { // the second time, each finds its own kind
		succeedAtOnce(t, dir, "manaproof match --backend random --best-of 1 --out m.mtgr --logs", "manaproof arena --games 1 --backend random",
			"! manaproof ci --junit junit.xml 2>&1 | grep 'cannot write'", `printf 'newgame 1 bolt\nsave game.log\n' | manaproof play | grep 'OK saved'`)
	}
	if mode := testkit.Must(os.Stat(filepath.Join(dir, "game.log"))).Mode(); mode.Perm()&0o077 != 0 {
		t.Errorf("others can read the seed of an unfinished game: %v", mode)
	}
}

func TestAnInterruptedMatchKeepsAFinishedRecord(t *testing.T) {
	dir := t.TempDir()
	args := []string{"match", "--backend", "random", "--logs", "--out", filepath.Join(dir, "m.mtgr")}
	quiet := func() *app { return &app{stdout: io.Discard, stderr: io.Discard} }
	if status := run(t.Context(), quiet(), args); status != exitOK {
		t.Fatal(status)
	}
	before := filesOf(t, dir)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	status, after := run(ended, quiet(), args), filesOf(t, dir)
	aside := after["m.unfinished.mtgr"]
	maps.DeleteFunc(after, func(name, _ string) bool { return strings.HasPrefix(name, "m.unfinished.") })
	if status != exitInterrupted || aside == "" || !maps.Equal(before, after) {
		t.Errorf("status %d; a finished file has changed, or the unfinished record is missing", status)
	}
}

// interrupter stands for a user who presses Ctrl-C on seeing any output.
type interrupter context.CancelFunc

func (interrupt interrupter) Write(p []byte) (int, error) {
	interrupt()
	return len(p), nil
}

func TestAnInterruptedSearchKeepsItsQuestions(t *testing.T) {
	t.Setenv("MTG_RESOURCES", t.TempDir()) // so the first card that is finished brings a warning about its text
	dir := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	args := []string{"suggest", "Brindle Boar", "Ripscale Predator", "--questions", "--out", dir}
	status := run(ctx, &app{stdout: io.Discard, stderr: interrupter(cancel)}, args)
	if sheet := filesOf(t, dir)["questions-001.txt"]; status != exitInterrupted || strings.Count(sheet, "\nCARD ") != 1 {
		t.Errorf("status %d; the file must ask about just the card that was finished:\n%s", status, sheet)
	}
}

func TestAServerWhoseJournalFailsDoesNotSucceed(t *testing.T) {
	server := shellIn(t.TempDir(), "ulimit -f 8; exec manaproof serve --listen :0 --seed 1 --deck bolt --save saved --until-done")
	lines := bufio.NewScanner(testkit.Must(server.StdoutPipe()))
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	lastWord := func() string {
		lines.Scan()
		return lines.Text()[strings.LastIndexByte(lines.Text(), ' ')+1:]
	}
	dial := table.TCP(lastWord())
	var seats sync.WaitGroup
	for _, token := range []string{lastWord(), lastWord()} {
		seats.Go(func() {
			client := &table.Client{Dial: dial, Table: defaultTable, Token: token}
			if client.Drive(t.Context(), bot.NewRandom(1), protocol.Swap{}, nil) == nil {
				t.Error("the match goes on without its journal")
			}
			client.Close()
		})
	}
	seats.Wait()
	if err := server.Wait(); server.ProcessState.ExitCode() != exitUnusable {
		t.Errorf("the server ends with %v", err)
	}
}

func TestEachServiceGetsOnlyItsOwnKey(t *testing.T) {
	var calls [2]atomic.Int32
	var urls []string
	for i, key := range []string{"first-key", "second-key"} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if calls[i].Add(1); r.Header.Get("Authorization") != "Bearer "+key {
				t.Errorf("service %d gets %q", i, r.Header.Get("Authorization"))
			}
			fmt.Fprint(w, `{"answers": {"move": {"choice": "1"}}, "choices": [{"message": {"content": "1"}}]}`)
		}))
		defer server.Close()
		urls = append(urls, "--url", server.URL)
	}
	for _, command := range [][]string{{"arena", "--games", "1"}, {"match", "--best-of", "1"}} {
		for given, want := range map[int]int{2: exitUnusable, 4: exitOK} {
			cmd := exec.Command(rootName, append(append(command, "--deck", "bolt", "--model", "m", "--backend", "openai", "--backend", "typesafe"), urls[:given]...)...)
			cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), "OPENAI_API_KEY=first-key", "TYPESAFE_API_KEY=second-key")
			if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != want {
				t.Errorf("%v:\n%s", cmd.Args, out)
			}
		}
	}
	if calls[0].Load() == 0 || calls[1].Load() == 0 {
		t.Error("a service is never asked")
	}
}
