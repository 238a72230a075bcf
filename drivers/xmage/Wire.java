package manaproof.xmage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The messages of the protocol, as Gson reads and writes them. `manaproof adapter --schema` describes each key. */
final class Wire {
    private Wire() {}

    static final class Hello {
        String format = "manaproof-adapter/1", engine = "XMage";
        List<String> can;
    }

    static final class Scenario {
        String id;
        Board position;
        List<Chance> chances = List.of();
        List<Step> answers = List.of(), steps = List.of();
    }

    static final class Chance {
        Boolean won;
        int roll;
    }

    /** A step, or a queued answer. */
    static final class Step {
        @com.google.gson.annotations.SerializedName("do") String verb;
        String player, reason, mana, step;
        Item object, to;
        int turn;
        Way keyword;
        boolean free, waiting;
        Integer x, life;
        List<Way> using = List.of();
        List<Integer> modes;
        List<List<Item>> targets = List.of();
        List<Item> with, payWith = List.of();
        List<Group> groups = List.of();
        List<Alias> bind = List.of();
        Step action;

        boolean is(String... verbs) {
            return List.of(verbs).contains(verb);
        }
    }

    static final class Group {
        List<Item> creatures;
        Item against;
    }

    static final class Alias {
        String alias;
        Item object;
    }

    static final class Way {
        String keyword, own, cost, variant;
        Item source;
        int times = 1;
    }

    static final class Item {
        Integer id, number, share, ability;
        String alias, name, whose, zone, player, word;
        Boolean token, tapped;

        static Item ofWord(String word) {
            Item item = new Item();
            item.word = word;
            return item;
        }

        static Item ofNumber(int number) {
            Item item = new Item();
            item.number = number;
            return item;
        }

        @Override
        public String toString() {
            return name != null ? '"' + name + '"' : player != null ? player : word != null ? word
                    : alias != null ? alias : number != null ? number.toString() : "object " + id;
        }
    }

    static final class Reply {
        String id;
        List<Checkpoint> checkpoints = new ArrayList<>();
        Ending ending;
    }

    static final class Checkpoint {
        int step;
        Board board;
        Trial trial;
    }

    static final class Trial {
        boolean allowed;
        String why;
    }

    static final class Ending {
        String kind, why;
        int step;
        Board board;
        List<String> log;
    }

    static final class Board {
        int turn;
        String active, step, daytime;
        boolean commander;
        List<Player> players = new ArrayList<>();
        List<Thing> objects = new ArrayList<>();
        Question question;
        Result result;
        List<Event> events;
        Map<String, Integer> aliases;
    }

    static final class Player {
        String name, lost, mana;
        int life, landsPlayed;
        Map<String, Integer> counters = Map.of();
        List<String> keywords, asked;
        List<Designation> designations = new ArrayList<>();
    }

    /** An object. */
    static final class Thing {
        int id;
        String name, card, kind, madeBy, zone, owner, controller, protector;
        List<String> types, colors, keywords, is = new ArrayList<>();
        Integer power, toughness, damage, manaValue, casts, source, ability;
        Map<String, Integer> counters = Map.of(), dealt;
        Item attachedTo, attacks;
        List<Designation> designations = new ArrayList<>();

        String holder() {
            return controller != null ? controller : owner;
        }
    }

    static final class Designation {
        String name, by;
        int n;

        Designation(String name, int n) {
            this.name = name;
            this.n = n;
        }
    }

    static final class Question {
        String player, reason;
        List<Item> options;

        Question(String player, String reason) {
            this.player = player;
            this.reason = reason;
        }
    }

    static final class Result {
        String winner;
    }

    static final class Event {
        String kind, player;
        List<Item> objects;
    }
}
