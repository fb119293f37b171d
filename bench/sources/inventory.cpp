// A program that instantiates much of the C++ library, to give IR rich in templates and exceptions.
#include <algorithm>
#include <any>
#include <charconv>
#include <chrono>
#include <deque>
#include <filesystem>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

template <class Id, class Amount> class Warehouse {
  using Movement = std::tuple<Id, Amount, std::string>;
  std::multimap<Id, Amount> shelves;
  std::unordered_map<Id, std::list<Amount>> reserved;
  std::priority_queue<Movement, std::deque<Movement>> orders;
  std::vector<std::variant<Id, std::vector<Amount>, std::unique_ptr<Movement>>> audit;

public:
  void receive(std::istream &in) {
    Movement movement;
    auto &[id, amount, note] = movement;
    while (in >> id >> amount >> note) {
      shelves.emplace(id, amount);
      orders.push(movement);
      audit.emplace_back(std::make_unique<Movement>(movement));
    }
    if (in.bad()) throw std::ios_base::failure("the delivery is unreadable");
  }

  std::string ship(const std::function<bool(const Amount &)> &fits) {
    std::vector<Amount> sent;
    for (; !orders.empty(); orders.pop()) {
      auto [first, last] = shelves.equal_range(std::get<0>(orders.top()));
      for (; first != last; ++first)
        fits(first->second) ? sent.push_back(first->second) : reserved[first->first].push_back(first->second);
    }
    std::stable_sort(sent.begin(), sent.end(), std::greater<>());
    for (auto &[id, amounts] : reserved) amounts.sort();
    std::ostringstream out;
    for (const Amount &amount : std::set<Amount>(sent.begin(), sent.end())) out << amount << ' ';
    audit.emplace_back(std::move(sent));
    return out.str();
  }
};

template <class Id, class Amount> std::string runDay(const std::string &deliveries) {
  auto task = std::async(std::launch::deferred, [&] {
    std::istringstream in(deliveries);
    auto warehouse = std::make_shared<Warehouse<Id, Amount>>();
    warehouse->receive(in);
    return warehouse->ship([](const Amount &amount) { return amount != Amount(); });
  });
  return task.get();
}

template <class Text> std::size_t distinctLabels(const Text &text, const Text &pattern) {
  std::basic_regex<typename Text::value_type> label(pattern, std::regex::icase);
  std::match_results<typename Text::const_iterator> match;
  std::unordered_set<Text> seen{std::regex_replace(text, label, pattern)};
  for (auto at = text.cbegin(); std::regex_search(at, text.cend(), match, label); at = match[0].second)
    seen.insert(match.str());
  return seen.size() + std::regex_match(text, label);
}

int main(int, char **arguments) {
  std::stringstream all;
  for (auto &entry : std::filesystem::directory_iterator(arguments[1])) all << std::ifstream(entry.path()).rdbuf();
  const std::string text = all.str();
  std::cout << distinctLabels<std::string>(text, "[a-z]+-[0-9]+")
            << distinctLabels<std::wstring>({text.begin(), text.end()}, L"#\\d+") << runDay<int, double>(text)
            << runDay<std::string, long>(text) << runDay<short, std::string>(text) << runDay<long, float>(text);
}
