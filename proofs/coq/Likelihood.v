(* Each shipped estimate is a global maximum of the likelihood, for samples of every size.
   Coq has ln 0 = 0, so whatever goes under a log is required to be positive. *)
Require Import Reals List Lia Lra Sums Shipped.
Open Scope R_scope.

Lemma total_is_n_means xs : xs <> nil -> sum (fun x => x) xs = INR (length xs) * mean xs.
Proof. intros H. apply length_positive in H. unfold mean. field. lra. Qed.

Lemma squares_expand xs c :
  sum (fun x => (x - c) ^ 2) xs = sum (fun x => x ^ 2) xs - 2 * c * sum (fun x => x) xs + INR (length xs) * c ^ 2.
Proof. induction xs; [simpl; ring | cbn [sum length]; rewrite S_INR, IHxs; ring]. Qed.

(* Squared distances from any point c are those from the mean, plus the mean's from c. *)
Lemma squares_about xs c : xs <> nil ->
  sum (fun x => (x - c) ^ 2) xs = INR (length xs) * (variance xs + (mean xs - c) ^ 2).
Proof.
  intros H. pose proof (length_positive _ H). unfold variance. cbv zeta.
  rewrite !squares_expand, (total_is_n_means _ H). field. lra.
Qed.

Lemma gaussian_log_likelihood xs mu v : xs <> nil -> 0 < v ->
  sum (fun x => gaussian_log_density x mu v) xs
  = - INR (length xs) / 2 * (ln (2 * PI) + ln v + (variance xs + (mean xs - mu) ^ 2) / v).
Proof.
  intros H Hv. pose proof PI_RGT_0.
  rewrite (sum_linear _ (fun _ => 1) (fun x => (x - mu) ^ 2) (- (ln (2 * PI) + ln v) / 2) (- / (2 * v))).
  - rewrite sum_const, (squares_about _ _ H). field. lra.
  - intros. unfold gaussian_log_density. rewrite (ln_mult (2 * PI)) by lra. field. lra.
Qed.

Theorem gaussian_mle_is_maximum : forall xs mu v, xs <> nil -> 0 < variance xs -> 0 < v ->
  sum (fun x => gaussian_log_density x mu v) xs <= sum (fun x => gaussian_log_density x (mean xs) (variance xs)) xs.
Proof.
  intros xs mu v H Hs Hv. rewrite !gaussian_log_likelihood by assumption.
  pose proof (length_positive _ H). pose proof (ln_tangent v _ Hv Hs). pose proof (pow2_ge_0 (mean xs - mu)).
  replace ((variance xs + (mean xs - mean xs) ^ 2) / variance xs) with 1 by (field; lra).
  set (q := (variance xs + (mean xs - mu) ^ 2) / v).
  assert (v * q = variance xs + (mean xs - mu) ^ 2) by (unfold q; field; lra).
  assert (ln (variance xs) + 1 <= ln v + q) by (apply (Rmult_le_reg_l v); lra). nra.
Qed.

(* An outcome that was never seen has count 0 and adds nothing, so only the seen ones need positive probability. *)
Theorem categorical_mle_is_maximum : forall X (xs : list X) (count theta : X -> R),
  let n := sum count xs in
  0 < n -> sum theta xs = 1 ->
  (forall x, In x xs -> (0 < count x /\ 0 < theta x) \/ (count x = 0 /\ 0 <= theta x)) ->
  sum (fun x => count x * ln (theta x)) xs <= sum (fun x => count x * ln (frequency (count x) n 0 (length xs))) xs.
Proof.
  intros X xs count theta n Hn Hone Hpos. set (best x := frequency (count x) n 0 (length xs)).
  apply Rle_trans with (sum (fun x => count x * ln (best x) + (n * theta x + -1 * count x)) xs).
  - apply sum_le. intros x Hx. destruct (Hpos x Hx) as [[Hc Ht] | [Hc Ht]]; [| rewrite Hc; nra].
    assert (E : count x = n * best x) by (unfold best, frequency; field; lra).
    assert (Hb : 0 < best x) by nra. pose proof (ln_tangent _ _ Hb Ht). rewrite E. nra.
  - rewrite !sum_plus, !sum_scale, Hone. fold n. unfold best. lra.
Qed.

Lemma counts_linear ks (h g : nat -> R) a b : ks <> nil -> (forall k, In k ks -> h k = g k + (a * INR k + b * 1)) ->
  sum h ks = sum g ks + INR (length ks) * (a * mean (map INR ks) + b).
Proof.
  intros H E. pose proof (length_positive _ H). rewrite (sum_ext _ _ _ E), !sum_plus, !sum_scale, sum_const.
  unfold mean. rewrite sum_map, map_length. change (fun a => INR a) with INR. field. lra.
Qed.

Lemma coin_maximum m p : 0 < m < 1 -> 0 < p < 1 -> m * ln p + (1 - m) * ln (1 - p) <= m * ln m + (1 - m) * ln (1 - m).
Proof. intros. pose proof (ln_tangent m p). pose proof (ln_tangent (1 - m) (1 - p)). lra. Qed.

Lemma ln_coin k n p : (k <= n)%nat -> 0 < p < 1 ->
  ln (p ^ k * (1 - p) ^ (n - k)) = (ln p - ln (1 - p)) * INR k + INR n * ln (1 - p) * 1.
Proof. intros. rewrite ln_mult, !ln_pow, minus_INR by (try apply pow_lt; auto; lra). ring. Qed.

Theorem bernoulli_mle_is_maximum : forall xs p, xs <> nil -> (forall x, In x xs -> (x <= 1)%nat) ->
  0 < bernoulli_mle xs < 1 -> 0 < p < 1 ->
  sum (fun x => ln (bernoulli_mass x p)) xs <= sum (fun x => ln (bernoulli_mass x (bernoulli_mle xs))) xs.
Proof.
  intros xs p H Hx Hm Hp. pose proof (length_positive _ H).
  assert (L : forall q, 0 < q < 1 -> sum (fun x => ln (bernoulli_mass x q)) xs
      = sum (fun _ => 0) xs + INR (length xs) * ((ln q - ln (1 - q)) * bernoulli_mle xs + INR 1 * ln (1 - q))).
  { intros. apply counts_linear; auto. intros. unfold bernoulli_mass. rewrite ln_coin; auto. ring. }
  rewrite !L by assumption. pose proof (coin_maximum _ _ Hm Hp). simpl INR. nra.
Qed.

(* If every toss is the same, the estimate is on the boundary and gives each toss probability 1. *)
Theorem bernoulli_mle_on_the_boundary : forall x n, (x <= 1)%nat -> bernoulli_mass x (bernoulli_mle (repeat x (S n))) = 1.
Proof.
  intros x n Hx. assert (H : repeat x (S n) <> nil) by discriminate. pose proof (length_positive _ H).
  replace (bernoulli_mle (repeat x (S n))) with (INR x).
  - unfold bernoulli_mass. destruct x as [| [| x]]; [simpl; lra | simpl; lra | lia].
  - unfold bernoulli_mle, mean. rewrite sum_map, map_length, (sum_ext _ (fun _ => INR x)), sum_const.
    + field. lra.
    + intros a Ha. apply repeat_spec in Ha. congruence.
Qed.

Theorem binomial_mle_is_maximum : forall ks n p, ks <> nil -> (0 < n)%nat -> (forall k, In k ks -> (k <= n)%nat) ->
  0 < binomial_mle ks n < 1 -> 0 < p < 1 ->
  sum (fun k => ln (binomial_mass k n p)) ks <= sum (fun k => ln (binomial_mass k n (binomial_mle ks n))) ks.
Proof.
  intros ks n p H Hn Hk Hm Hp. pose proof (length_positive _ H). apply lt_0_INR in Hn.
  assert (L : forall q, 0 < q < 1 -> sum (fun k => ln (binomial_mass k n q)) ks = sum (fun k => ln (C n k)) ks
      + INR (length ks) * ((ln q - ln (1 - q)) * mean (map INR ks) + INR n * ln (1 - q))).
  { intros. apply counts_linear; auto. intros. unfold binomial_mass. rewrite Rmult_assoc, ln_mult, ln_coin; auto.
    - apply Rdiv_lt_0_compat; [| apply Rmult_lt_0_compat]; apply INR_fact_lt_0.
    - apply Rmult_lt_0_compat; apply pow_lt; lra. }
  rewrite !L by assumption. pose proof (coin_maximum _ _ Hm Hp).
  replace (mean (map INR ks)) with (INR n * binomial_mle ks n) by (unfold binomial_mle; field; lra).
  apply Rplus_le_compat_l, Rmult_le_compat_l; nra.
Qed.

Theorem poisson_mle_is_maximum : forall ks rate, ks <> nil -> 0 < poisson_mle ks -> 0 < rate ->
  sum (fun k => ln (poisson_mass k rate)) ks <= sum (fun k => ln (poisson_mass k (poisson_mle ks))) ks.
Proof.
  intros ks rate H Hm Hr. pose proof (length_positive _ H).
  assert (L : forall r, 0 < r -> sum (fun k => ln (poisson_mass k r)) ks
      = sum (fun k => ln (/ INR (fact k))) ks + INR (length ks) * (ln r * poisson_mle ks + - r)).
  { intros r Hpos. apply counts_linear; auto. intros k _. unfold poisson_mass, Rdiv.
    pose proof (pow_lt r k Hpos). pose proof (exp_pos (- r)). pose proof (Rinv_0_lt_compat _ (INR_fact_lt_0 k)).
    rewrite !ln_mult, ln_pow, ln_exp by nra. ring. }
  rewrite !L by assumption. pose proof (ln_tangent _ _ Hm Hr). nra.
Qed.

Theorem exponential_mle_is_maximum : forall xs rate, xs <> nil -> 0 < mean xs -> 0 < rate ->
  sum (fun x => exponential_log_density x rate) xs <= sum (fun x => exponential_log_density x (exponential_mle xs)) xs.
Proof.
  intros xs rate H Hm Hr. pose proof (length_positive _ H).
  assert (L : forall r, sum (fun x => exponential_log_density x r) xs = INR (length xs) * (ln r - r * mean xs)).
  { intros. rewrite (sum_linear _ (fun _ => 1) (fun x => x) (ln r) (- r)), sum_const, (total_is_n_means _ H); [ring |].
    intros. unfold exponential_log_density. ring. }
  assert (E : exponential_mle xs * mean xs = 1) by (unfold exponential_mle; field; lra).
  assert (Hb : 0 < exponential_mle xs) by nra. pose proof (ln_tangent _ _ Hb Hr).
  rewrite !L. apply Rmult_le_compat_l; [lra |]. apply (Rmult_le_reg_l _ _ _ Hb). rewrite E. nra.
Qed.

(* An interval that holds the sample holds its least and greatest values, and a wider one has lower density. *)
Theorem uniform_mle_is_maximum : forall n low high least greatest, low <= least -> least < greatest -> greatest <= high ->
  uniform_density low high ^ n <= uniform_density least greatest ^ n.
Proof.
  intros. unfold uniform_density, Rdiv. rewrite !Rmult_1_l. apply pow_incr. split.
  - apply Rlt_le, Rinv_0_lt_compat. lra.
  - apply Rinv_le_contravar; lra.
Qed.
