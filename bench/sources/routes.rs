// A program that instantiates much of Rust's library, to give IR rich in generics and unwinding.
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque};
use std::fmt::Debug;
use std::hash::Hash;
use std::net::IpAddr;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::{mpsc, Arc, RwLock};

trait Stop: FromStr + Ord + Hash + Clone + Debug + Send + Sync + 'static {}
impl<T: FromStr + Ord + Hash + Clone + Debug + Send + Sync + 'static> Stop for T {}

type Network<S> = BTreeMap<S, HashMap<S, u64>>;

fn read<S: Stop>(text: &str) -> Option<Network<S>> {
    let mut network = Network::new();
    for line in text.lines() {
        let words: Vec<&str> = line.split(';').map(str::trim).collect();
        let [from, to, minutes] = words[..] else { return None };
        network.entry(from.parse().ok()?).or_default().insert(to.parse().ok()?, minutes.parse().ok()?);
    }
    Some(network)
}

fn travel_times<S: Stop>(network: &Network<S>, start: S) -> Vec<(u64, S)> {
    let mut settled = HashSet::new();
    let mut times = VecDeque::new();
    let mut frontier = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((time, stop))) = frontier.pop() {
        if settled.insert(stop.clone()) {
            let onward = network.get(&stop).into_iter().flatten();
            frontier.extend(onward.map(|(next, minutes)| Reverse((time + minutes, next.clone()))));
            times.push_front((time, stop));
        }
    }
    let mut times = Vec::from(times);
    times.sort_by(|a, b| a.1.cmp(&b.1));
    times
}

fn timetable<S: Stop>(text: &str) -> Option<String> {
    let network = Arc::new(RwLock::new(read::<S>(text)?));
    let mut starts: BTreeSet<S> = network.read().ok()?.keys().cloned().collect();
    let (sender, receiver) = mpsc::sync_channel(4);
    let mut workers = LinkedList::new();
    while let Some(start) = starts.pop_last() {
        let (network, sender) = (Arc::clone(&network), sender.clone());
        workers.push_back(std::thread::spawn(move || sender.send(travel_times(&network.read().unwrap(), start)).is_ok()));
    }
    drop(sender);
    let mut all: Vec<_> = receiver.into_iter().flatten().collect();
    all.sort_unstable();
    all.dedup();
    workers.into_iter().all(|worker| worker.join().unwrap_or(false)).then(|| format!("{all:#?}"))
}

fn main() -> std::io::Result<()> {
    let text = std::io::read_to_string(std::io::stdin())?;
    for table in [timetable::<String>, timetable::<u32>, timetable::<IpAddr>, timetable::<PathBuf>] {
        println!("{}", table(&text).unwrap_or_default());
    }
    Ok(())
}
