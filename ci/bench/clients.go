//go:build unix

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

// answer plays the text protocol to the end of a game. At priority it takes the last option, so that cards are
// played; elsewhere the first that will do.
func answer(from io.Reader, to io.Writer) error {
	var number, player, reason string
	var least, options int
	lines := bufio.NewScanner(from)
	for lines.Scan() {
		switch kind, rest, _ := strings.Cut(lines.Text(), " "); kind {
		case "REQ":
			if _, err := fmt.Sscanf(rest, "%s %s %s min %d", &number, &player, &reason, &least); err != nil {
				return fmt.Errorf("%s: %w", lines.Text(), err)
			}
			options = 0
		case "OPT":
			options++
		case "ENDREQ":
			choice, first := "choose "+number, 0
			if reason == "priority" {
				first = options - 1
			}
			for i := range least {
				choice += " " + strconv.Itoa(first+i)
			}
			fmt.Fprintln(to, choice)
		case "ERR":
			return errors.New(lines.Text())
		case "END":
			return nil
		}
	}
	return errors.Join(io.ErrUnexpectedEOF, lines.Err())
}

// converse runs a command while talk reads its output and writes its input.
func (b *bench) converse(dir string, args []string, talk func(from io.Reader, to io.Writer) error) (cost, error) {
	cmd := b.command(dir, args...)
	to, errTo := cmd.StdinPipe()
	from, errFrom := cmd.StdoutPipe()
	if err := errors.Join(errTo, errFrom); err != nil {
		return cost{}, err
	}
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return cost{}, err
	}
	errTalk := talk(from, to)
	if errTalk != nil {
		_ = cmd.Process.Kill() // it may be waiting for an answer
	}
	_, errRest := io.Copy(io.Discard, from)
	if err := errors.Join(errTalk, errRest, cmd.Wait()); err != nil {
		return cost{}, fmt.Errorf("%q: %w", args, err)
	}
	return costOf(cmd.ProcessState, time.Since(start)), nil
}

// savedLog is where play leaves its game.
const savedLog = "game.log"

func play(b *bench, dir string, _ int) (cost, error) {
	return b.converse(dir, []string{"play"}, func(from io.Reader, to io.Writer) error {
		fmt.Fprintf(to, "events on\nnewgame %d features/walls.deck\n", b.seed)
		err := answer(from, to)
		fmt.Fprintf(to, "save %s\nquit\n", savedLog)
		return err
	})
}

// serve starts a server on a free loopback port, and plays one game at each of its tables at once.
func serve(players int, tables func(scale int) int, flags ...string) measurer {
	return func(b *bench, dir string, scale int) (cost, error) {
		n := tables(scale)
		args := append([]string{"serve", "--listen", "127.0.0.1:0", "--until-done", "--skip-forced", "--best-of", "1", "--seed", b.seedFlag(), "--tables", strconv.Itoa(n),
			"--players", strconv.Itoa(players)}, flags...)
		return b.converse(dir, args, func(from io.Reader, _ io.Writer) error {
			lines := bufio.NewScanner(from)
			lines.Scan()
			_, address, _ := strings.Cut(lines.Text(), "listening on ")
			var seats errgroup.Group
			for range players * n {
				lines.Scan()
				var table, seat, token string
				if _, err := fmt.Sscanf(lines.Text(), "table %s seat %s token %s", &table, &seat, &token); err != nil {
					return fmt.Errorf("%q: %w", lines.Text(), err)
				}
				seats.Go(func() error { return sit(address, table, token) })
			}
			return seats.Wait()
		})
	}
}

func sit(address, table, token string) error {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return err
	}
	fmt.Fprintln(conn, "join", table, token)
	return errors.Join(conn.SetDeadline(time.Now().Add(10*time.Minute)), answer(conn, conn), conn.Close())
}
