package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// The two lists share no name, so a name in what a seat gets tells whose card it is.
var tableSideboards = [...]string{"3 Shatter\n3 Black Lotus\n", "3 Disenchant\n3 Time Walk\n"}

// A hostedTable is a server process, and a relay in front of it that keeps every byte for each seat.
type hostedTable struct {
	*testing.T
	ctx context.Context
	dir string

	mu      sync.Mutex
	server  *exec.Cmd
	address string
	tokens  [2]string
	got     [2]bytes.Buffer
	picks   int // that were acknowledged
	kills   int
}

func (h *hostedTable) check(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *hostedTable) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(h.ctx, rootName, args...)
	cmd.Dir = h.dir
	return cmd
}

func (h *hostedTable) start() error {
	h.server = h.command("serve", "--listen", ":0", "--save", "saved", "--seed", "987654321987", "--deck", "0.deck", "--deck", "1.deck")
	out, err := h.server.StdoutPipe()
	if err != nil {
		return err
	}
	if err := h.server.Start(); err != nil {
		return err
	}
	lines := bufio.NewReader(out)
	for _, last := range []*string{&h.address, &h.tokens[0], &h.tokens[1]} {
		line, err := lines.ReadString('\n')
		if err != nil || last == &h.address && (!strings.HasPrefix(line, rootName+" ") || !strings.Contains(line, " 127.0.0.1:")) {
			return fmt.Errorf("the server starts with %q: %w", line, err)
		}
		*last = strings.TrimSpace(line[strings.LastIndexByte(line, ' '):])
	}
	return nil
}

func (h *hostedTable) kill() {
	_ = h.server.Process.Kill()
	_ = h.server.Wait()
}

// relay kills and restarts the server after every 25th acknowledgement.
func (h *hostedTable) relay(seat int, listener net.Listener) {
	for {
		client, err := listener.Accept()
		if err != nil {
			return
		}
		h.mu.Lock()
		server, err := net.Dial("tcp", h.address)
		h.mu.Unlock()
		if err == nil {
			go func() {
				_, _ = io.Copy(server, client)
				_ = server.Close()
			}()
		}
		for lines := bufio.NewReader(server); err == nil; {
			var line string
			line, err = lines.ReadString('\n')
			h.mu.Lock()
			if h.got[seat].WriteString(line); strings.HasPrefix(line, "OK pick") {
				if h.picks++; h.picks%25 == 0 {
					h.kill()
					if h.kills++; h.start() != nil {
						h.Error("the server does not resume")
					}
				}
			}
			h.mu.Unlock()
			_, _ = io.WriteString(client, line)
		}
		_ = client.Close()
	}
}

func TestTwoProcessesPlayAMatchThroughKillsAndLearnNothingHidden(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	h := &hostedTable{T: t, ctx: ctx, dir: t.TempDir()}
	for seat, name := range defaultDecks {
		list, _ := decks.Shipped(name)
		h.check(os.WriteFile(filepath.Join(h.dir, strconv.Itoa(seat)+".deck"), []byte(list.String()+"\nSideboard\n"+tableSideboards[seat]), 0o600))
	}
	h.check(h.start())
	var clients []*exec.Cmd
	var outputs [2]bytes.Buffer
	for seat, args := range [][]string{{"--backend", "search", "--effort", "8", "--swap", "2 Giant Growth=2 Shatter"}, {"--backend", "random"}} {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		h.check(err)
		defer func() { _ = listener.Close() }()
		client := h.command(append([]string{"drive", "--seed", "1", "--address", listener.Addr().String(), "--record", strconv.Itoa(seat) + ".mtgr"}, args...)...)
		client.Env, client.Stdout, client.Stderr = append(os.Environ(), tokenVariable+"="+h.tokens[seat]), &outputs[seat], &outputs[seat]
		clients = append(clients, client)
		go h.relay(seat, listener)
	}
	for _, client := range clients {
		h.check(client.Start())
	}
	for seat, client := range clients {
		if err := client.Wait(); err != nil || !strings.Contains(outputs[seat].String(), "match: ") {
			t.Errorf("seat %d: %v\n%s", seat, err, &outputs[seat])
		}
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.kill(); h.kills < 2 {
		t.Errorf("only %d kills", h.kills)
	}
	for seat := range engine.Player(2) {
		h.checkSeat(seat)
	}
}

func (h *hostedTable) checkSeat(seat engine.Player) {
	written, err := os.ReadFile(filepath.Join(h.dir, fmt.Sprintf("%d.mtgr", seat)))
	h.check(err)
	record, err := mtgr.Parse("record", string(written))
	h.check(err)
	h.check(record.Check().Err())
	kept, _ := os.ReadFile(filepath.Join(h.dir, "saved", fmt.Sprintf("main.P%d.mtgr", seat)))
	if record.String() != string(written) || !bytes.Equal(kept, written) || strings.Contains(record.Summary(), `+2 "Shatter", -2 "Giant Growth"`) != (seat == 0) {
		h.Errorf("seat %d's record differs from itself read back, or from the server's:\n%s", seat, record.Summary())
	}

	stream, secrets := h.got[seat].String(), []string{"987654321987", h.tokens[(1 - seat)], h.dir, "OBJ library", "OBJ hand " + gamelog.Seat((1 - seat))}
	public := map[int]map[string]int{}
	for i, text := range strings.Split(string(written), "[Game ")[1:] {
		log, err := gamelog.Load(filepath.Join(h.dir, "saved", fmt.Sprintf("main.game-%d.log", i+1)))
		h.check(err)
		secrets, public[i+1] = append(secrets, strconv.FormatUint(log.Seed, 10)), h.firstShown(log, (1-seat))
		h.namesNothingHidden(text, public[i+1], neverShown-1)
	}
	for _, secret := range secrets {
		if strings.Contains(stream+string(written), secret) {
			h.Errorf("seat %d gets %q", seat, secret)
		}
	}

	var game, turn, acknowledged int
	var since strings.Builder // the last view
	numbered := regexp.MustCompile(`^(GAME|OK pick|REQ|STATE P\d turn) (\d+)`)
	for line := range strings.Lines(stream) {
		if strings.HasPrefix(line, "RECORD") {
			continue // it is the file that was checked above
		}
		found := append(numbered.FindStringSubmatch(line), "", "", "")
		switch n, _ := strconv.Atoi(found[2]); {
		case found[1] == "GAME" && n != game:
			h.namesNothingHidden(since.String(), public[max(game, 1)], neverShown-1)
			since.Reset()
			game, acknowledged = n, 0
		case found[1] == "OK pick":
			acknowledged = n
		case found[1] == "REQ" && n <= acknowledged:
			h.Errorf("game %d: seat %d is asked %d again, after %d was acknowledged", game, seat, n, acknowledged)
		case strings.HasPrefix(found[1], "STATE"):
			turn = n
		}
		if since.WriteString(line); line == "ENDSTATE\n" {
			h.namesNothingHidden(since.String(), public[game], turn)
			since.Reset()
		}
	}
	h.namesNothingHidden(since.String(), public[game], turn)
}

const neverShown = 1 << 30

// firstShown gives the turn on which each of a player's cards first came into a public zone. It reads the whole journal,
// and trusts nothing of the engine's about who can see what.
func (h *hostedTable) firstShown(log *gamelog.Log, owner engine.Player) map[string]int {
	turns := map[string]int{}
	for _, e := range append(log.Decks[owner].Main, log.Decks[owner].Sideboard...) {
		turns[e.Name] = neverShown
	}
	env, err := gamelog.NewEnv(cards.Builtin(), "")
	h.check(err)
	var journal engine.Journal
	_, err = env.Replay(log, len(log.Actions), &journal)
	h.check(err)
	for _, e := range journal.Entries {
		if e.Kind == engine.EvCast || e.Kind == engine.EvEnter || e.Kind == engine.EvMove && e.To == def.Graveyard {
			if turn, listed := turns[e.Object.Name]; listed {
				turns[e.Object.Name] = min(turn, int(e.Turn))
			}
		}
	}
	return turns
}

func (h *hostedTable) namesNothingHidden(text string, firstShown map[string]int, turn int) {
	if len(firstShown) == 0 {
		h.Fatal("there is no game to compare with")
	}
	for name, shown := range firstShown {
		if shown > turn && strings.Contains(text, name) {
			h.Fatalf("%q is hidden on turn %d, and is named in:\n%s", name, turn, text)
		}
	}
}
