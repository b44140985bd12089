// Models of how a quantity grows with the size N, fitted to measurements.
#pragma once

#include "judge/figures/statistics.hpp"
#include "judge/support/text.hpp"

namespace kata {

struct Term {
  std::string text;  // In N. Empty for the constant.
  Curve value;
};

// ln y = fixed(N) + a weighted sum of the terms.
struct Model {
  std::string name;
  Term fixed;
  std::vector<Term> terms;

  std::string formula() const;  // "ln N! + a + b·N"
};

const Model& powerModel();
const Model& exponentialModel();
const Model& factorialModel();

struct Interval {
  double low;
  double high;
};

// By least squares on the logarithms.
class Fit {
 public:
  Fit(const Model& itsModel, std::vector<Point> itsPoints);

  double logAt(double n) const;
  double at(double n) const;
  // Holds 95% of new measurements, if the model is the true one. It needs more points than the model has
  // terms.
  Interval intervalAt(double n) const;
  std::string coefficients() const;        // "a = 1.2000, b = −0.9000"
  std::string arithmetic(double n) const;  // "74.658 + 1.2000 − 0.9000 × 30 = 48.858"
  double squaredError() const;

  const Model* model;
  std::vector<Point> points;
  std::vector<double> weights;
};

}  // namespace kata
