// Package table hosts matches at named tables over TCP, and has the client that fills a seat at one.
package table

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"maps"
	"net"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/manaproof/manaproof/drivers/match"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// DefaultAddress is on loopback, so that only this machine can connect.
const DefaultAddress = "127.0.0.1:7650"

// MaxConnections is how many clients a server takes at once.
const MaxConnections = 8192

const longestName = 40

// Options is how a server is run.
type Options struct {
	// Save is the folder for each table's journal, logs and records, or "" for none.
	Save string
	// Faults is the folder for the log of a game in which the engine fails, if there is no Save.
	Faults string
	// Clock is the time for one decision, or 0 for no limit.
	Clock time.Duration
	// Report, if set, hears of results and trouble, from any goroutine.
	Report func(line string)
}

// Server hosts tables. Open them all before it serves.
type Server struct {
	env     *gamelog.Env
	options Options
	tables  map[string]*Table
	aside   map[string]asideTable
	busy    sync.WaitGroup // the tables that still have a match or a client
}

// NewServer returns a server with the tables that are saved in options.Save, if there are any. One that can't be
// resumed is set aside: it is reported, its files stay as they are, and Err tells of it.
func NewServer(env *gamelog.Env, options Options) (*Server, error) {
	s := &Server{env: env, options: options, tables: map[string]*Table{}, aside: map[string]asideTable{}}
	if options.Save == "" {
		return s, nil
	}
	names, err := savedTables(options.Save)
	for _, name := range names {
		s.resume(name)
	}
	return s, err
}

// Err is all that has gone wrong for the host: tables that were set aside or have stopped, and files not written.
func (s *Server) Err() error {
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(s.aside)) {
		errs = append(errs, s.aside[name].err)
	}
	for _, t := range s.Tables() {
		t.locked(func() { errs = append(errs, t.failure) })
	}
	return errors.Join(errs...)
}

func validName(name string) bool {
	return name != "" && len(name) <= longestName && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
}

// Open starts a match at a new table. A table of that name that was resumed stays as it is.
// For one that was set aside, the error is ErrSetAside.
func (s *Server) Open(name string, config match.Config) (*Table, error) {
	name = strings.ToLower(name)
	switch t := s.tables[name]; {
	case !validName(name):
		return nil, fmt.Errorf("%.60q can't name a table: use up to %d letters, digits, - and _", name, longestName)
	case s.aside[name].err != nil:
		return nil, ErrSetAside
	case t != nil && t.Resumed:
		return t, nil
	case t != nil:
		return nil, fmt.Errorf("two tables are named %q", name)
	}
	m, err := match.New(s.env, config)
	if err != nil {
		return nil, err
	}
	t := &Table{Name: name, match: m}
	for range m.Seats() {
		t.Tokens = append(t.Tokens, rand.Text())
	}
	if s.options.Save != "" {
		if t.journal, err = createJournal(s.options.Save, name, heading{Tokens: t.Tokens, Pool: s.env.Pool.Hash(), Match: m.Config}); err != nil {
			return nil, err
		}
	}
	s.add(t)
	return t, nil
}

func (s *Server) add(t *Table) {
	s.busy.Add(1)
	t.options, t.finished = &s.options, sync.OnceFunc(s.busy.Done)
	s.tables[t.Name] = t
	t.locked(func() { t.changed(nil, "") })
}

// Tables lists the tables by name.
func (s *Server) Tables() []*Table {
	return slices.SortedFunc(maps.Values(s.tables), func(a, b *Table) int { return strings.Compare(a.Name, b.Name) })
}

// Wait returns once every table has been without a match to play and without a client, or the server is closed.
func (s *Server) Wait() { s.busy.Wait() }

// Close stops every table, and saves the log of each game in progress.
func (s *Server) Close() {
	for _, t := range s.tables {
		t.locked(t.close)
	}
}

// Serve takes clients until ctx ends, and then closes the listener and the server.
func (s *Server) Serve(ctx context.Context, listener net.Listener) {
	defer s.Close()
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	places := make(chan struct{}, MaxConnections)
	var clients sync.WaitGroup
	defer clients.Wait()
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil {
			time.Sleep(50 * time.Millisecond) // out of file descriptors, most likely, which passes
			continue
		}
		select {
		case places <- struct{}{}:
			clients.Go(func() {
				s.attend(ctx, conn)
				<-places
			})
		default:
			_ = conn.Close()
		}
	}
}

// Dial connects a client in the same process.
func (s *Server) Dial(ctx context.Context) (net.Conn, error) {
	near, far := net.Pipe()
	go s.attend(ctx, far)
	return near, nil
}

// errNoSeat is the same for a wrong name and a wrong token, so that names can't be found out.
var errNoSeat = errors.New("no seat has that table and token")

func (s *Server) find(name, token string) (*Table, engine.Player, error) {
	name = strings.ToLower(name)
	if t := s.tables[name]; t != nil {
		if seat := seatOf(token, t.Tokens); seat != engine.NoPlayer {
			return t, seat, nil
		}
	}
	if seatOf(token, s.aside[name].tokens) != engine.NoPlayer {
		return nil, engine.NoPlayer, ErrSetAside
	}
	return nil, engine.NoPlayer, errNoSeat
}

func seatOf(token string, tokens []string) engine.Player {
	for seat, want := range tokens {
		if want != "" && subtle.ConstantTimeCompare([]byte(strings.ToUpper(token)), []byte(want)) == 1 {
			return engine.Player(seat)
		}
	}
	return engine.NoPlayer
}
