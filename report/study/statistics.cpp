#include "report/study/statistics.hpp"

#include <Eigen/QR>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace study {

double mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double standardDeviation(const std::vector<double>& values) {
  const double centre = mean(values);
  double squares = 0;
  for (const double value : values) squares += (value - centre) * (value - centre);
  return std::sqrt(squares / static_cast<double>(values.size() - 1));
}

double quantile(std::vector<double> values, double fraction) {
  if (values.empty())
    throw std::runtime_error("a sample that is needed is not in the data; finish measuring first");
  std::sort(values.begin(), values.end());
  const double at = fraction * static_cast<double>(values.size() - 1);
  return std::lerp(values[static_cast<std::size_t>(at)], values[static_cast<std::size_t>(std::ceil(at))],
                   at - std::floor(at));
}

std::vector<double> leastSquares(const std::vector<Point>& points, const std::vector<Curve>& terms) {
  if (points.size() < terms.size()) throw std::runtime_error("there are too few samples to fit a model");
  Eigen::MatrixXd values(points.size(), terms.size());
  Eigen::VectorXd wanted(points.size());
  for (Eigen::Index i = 0; i < values.rows(); ++i) {
    wanted(i) = points[i].y;
    for (Eigen::Index j = 0; j < values.cols(); ++j) values(i, j) = terms[j](points[i].x);
  }
  const Eigen::VectorXd weights = values.householderQr().solve(wanted);
  return {weights.begin(), weights.end()};
}

}  // namespace study
