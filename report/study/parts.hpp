// The parts of the write-up. Each turns samples into the pieces of a page.
#pragma once

#include "report/study/page.hpp"

namespace study {

// The samples and the published values.
struct Data {
  kata::fs::path samples;
  kata::fs::path reference;

  Table load(const std::string& name) const {
    if (name.ends_with(".tsv")) return Table::load(reference / name);
    // These two hold no times, and so are the same on every machine. Data from 1.0 lacks them, and that
    // from 1.1 has the settings for one N only.
    const fs::path committed = reference / "../data" / name;
    if (isOneOf(name, {"walks.csv", "settings.csv"}) && !fs::exists(samples / name))
      return Table::load(committed);
    Table own = Table::load(samples / name);
    return name == "settings.csv" && own.distinct("n").size() == 1 ? Table::load(committed) : own;
  }
};

// Each counter has one colour, in every figure.
Line lineFor(const std::string& algorithm, const std::string& title);

// The rows of counts.csv for one algorithm of the counting problem, by N.
struct Series {
  Table rows;

  Series(const Table& counts, const std::string& algorithm, const std::string& problem = "count");
  Table at(int n) const { return rows.where("n", n).where("status", "ok"); }
  int largestN() const;
  // Of the runs at N. Seconds are summed over the threads.
  double median(int n, const std::string& column) const;
};

void addBlindSearch(const Data& data, Page& page);
void addPrediction(const Data& data, Page& page);
void addLocalSearch(const Data& data, Page& page);
void addSettings(const Data& data, Page& page);

}  // namespace study
