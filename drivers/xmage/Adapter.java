package manaproof.xmage;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.log4j.Level;
import org.apache.log4j.LogManager;

/** Plays manaproof's scenarios on XMage: one line of JSON in, one out. */
public final class Adapter {
    static final Gson JSON = new GsonBuilder().setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES).disableHtmlEscaping().create();

    /** How many games the search for a way to take one action may play. */
    private static final int MOST_REPLAYS = 48;

    private static final String CAPABILITIES = "activate,advance,advance-to-turn,answer,attack,block,cast,concede,crew,end-combat,end-turn,equip,"
            + "pass,pay,play,resolve-stack,resolve-top,saddle,special,tap,turn-face-up,unlock,use,try,triggered,revealed,looked,shuffled,"
            + "ability-numbers,aliases,asked,attachments,chances,characteristics,commanders,counters,damage,daytime,defenders,faces,"
            + "keyword-arguments,lands-played,losses,mana,mana-value,multiplayer,options,pay-with,protectors,tokens,using,"
            + "is:commander,is:attacking,is:blocking,is:blocked,is:tapped,is:summoning sick,is:face down,is:transformed,is:flipped,is:phased out,"
            + "designation:monstrous,designation:renowned,designation:suspected,designation:level,designation:monarch";

    private Adapter() {}

    public static void main(String[] args) throws Exception {
        PrintStream out = new PrintStream(System.out, false, StandardCharsets.UTF_8);
        System.setOut(System.err);
        LogManager.getLoggerRepository().setThreshold(Level.OFF);
        NoServer.install();
        Catalog.card("Forest"); // loads every card now, so that it doesn't count against the first scenario's time
        Wire.Hello hello = new Wire.Hello();
        hello.can = new ArrayList<>(List.of(CAPABILITIES.split(",")));
        Keywords.known().forEach(keyword -> hello.can.add("keyword:" + keyword));
        out.println(JSON.toJson(hello));
        out.flush();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = in.readLine()) != null; out.flush()) {
            out.println(JSON.toJson(reply(JSON.fromJson(line, Wire.Scenario.class))));
        }
        System.exit(0);
    }

    /**
     * XMage asks some questions that the language doesn't, such as a "may" that can't be done. A game with one is played
     * with the first answer to each and with the last, and counts only if no board shows a difference.
     */
    private static Wire.Reply reply(Wire.Scenario scenario) {
        Play first = new Play(scenario, new Guesses(false), -1);
        Wire.Reply reply = first.run();
        if (first.guesses.firstAt >= 0) {
            Wire.Reply other = new Play(scenario, new Guesses(true), -1).run();
            if (!essence(reply).equals(essence(other))) {
                cut(reply, first.guesses.firstAt, "unscripted", first.guesses.firstAbout + ", and the scenario gives no answer");
            }
        }
        for (Wire.Checkpoint point : List.copyOf(reply.checkpoints)) {
            if (scenario.steps.get(point.step).is("try") && !tryAt(scenario, point, reply)) {
                break;
            }
        }
        return reply;
    }

    /** Replays the steps so far for each way to take an action, until one is allowed. It is false if the trial ends the scenario. */
    private static boolean tryAt(Wire.Scenario scenario, Wire.Checkpoint point, Wire.Reply reply) {
        Guesses ways = new Guesses(false);
        for (int n = 0; n < MOST_REPLAYS; n++) {
            Play play = new Play(scenario, ways, point.step);
            Wire.Ending ending = play.run().ending;
            boolean allowed = ending.kind.equals(Stop.ALLOWED);
            if (!allowed && !(play.trying && ending.kind.equals("refused"))) {
                cut(reply, point.step, play.trying ? ending.kind : "incomparable", "the action could not be tried: " + ending.why);
                return false;
            }
            if (allowed || !ways.nextWay()) {
                point.trial = new Wire.Trial();
                point.trial.allowed = allowed;
                point.trial.why = ending.why;
                return true;
            }
        }
        cut(reply, point.step, "incomparable", "there are too many ways to try");
        return false;
    }

    private static void cut(Wire.Reply reply, int step, String kind, String why) {
        int at = reply.ending.kind.equals("finished") ? step : Math.min(step, reply.ending.step);
        reply.checkpoints.removeIf(point -> point.step >= at);
        reply.ending = new Wire.Ending();
        reply.ending.kind = kind;
        reply.ending.step = at;
        reply.ending.why = why;
    }

    /** A reply without the orders that no guess is meant to settle. */
    private static String essence(Wire.Reply reply) {
        StringBuilder all = new StringBuilder(reply.ending.kind + reply.ending.step);
        for (Wire.Checkpoint point : reply.checkpoints) {
            Wire.Board board = JSON.fromJson(JSON.toJson(point.board), Wire.Board.class);
            board.objects.sort(Comparator.comparing(o -> o.zone.equals("library") || o.zone.equals("stack") ? "" : o.zone + o.name + o.owner));
            board.objects.stream().filter(o -> o.kind != null || o.name.equals(Catalog.FILLER)).forEach(o -> o.id = 0);
            board.events.sort(Comparator.comparing(JSON::toJson));
            board.players.forEach(player -> player.asked = null);
            all.append(JSON.toJson(board));
        }
        return all.toString();
    }
}
